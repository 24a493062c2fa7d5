// Looks inside what was made, with other means than those that made it.
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect } from "vitest";
import { scratchPath } from "../../../testing/index.ts";

export const exec = promisify(execFile);

export function saved(bytes) {
  const path = scratchPath("saved");
  writeFileSync(path, bytes);
  return path;
}

export function emptyFolder() {
  const folder = scratchPath("folder");
  mkdirSync(folder);
  return folder;
}

export async function tracksOf(path) {
  const { stdout } = await exec("ffprobe", ["-v", "error", "-show_streams", "-of", "json", path]);
  return JSON.parse(stdout).streams;
}

/** The colours at the middle of each quarter of the last frame, in reading order. */
export async function quartersOf(path) {
  const filter = "reverse,format=rgb24,scale=2:2:flags=neighbor";
  const args = ["-v", "error", "-i", path, "-vf", filter, "-frames:v", "1", "-f", "rawvideo", "-"];
  const { stdout } = await exec("ffmpeg", args, { encoding: "buffer" });
  return [...stdout];
}

export async function loudnessOf(path) {
  const { stderr } = await exec("ffmpeg", ["-i", path, "-vn", "-af", "ebur128", "-f", "null", "-"]);
  return Number([...stderr.matchAll(/ I: +(\S+) LUFS/g)].at(-1)[1]);
}

export function expectColours(got, want, tolerance = 8) {
  const worst = Math.max(...want.flat().map((level, at) => Math.abs(level - got[at])));
  expect(worst, `${got} is not ${want}`).toBeLessThanOrEqual(tolerance);
}
