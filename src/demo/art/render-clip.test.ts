import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchPath } from "../../server/testing/index.ts";
import { CLIPS } from "../content/clips.ts";
import { renderClip } from "./render-clip.ts";

const run = promisify(execFile);

// Rendering gives way to everything else, so it is slow on a busy machine.
const patient = { timeout: 180_000 };

test("a clip is a faststart 9:16 MP4 with levelled sound of the same length", patient, async () => {
  const path = `${scratchPath("clip")}.mp4`;
  await renderClip(CLIPS.salsa, path);

  const { stdout } = await run("ffprobe", ["-v", "error", "-show_streams", "-of", "json", path]);
  const [video, audio] = JSON.parse(stdout).streams;
  expect(video).toMatchObject({ codec_name: "h264", pix_fmt: "yuv420p", width: 540, height: 960 });
  expect(audio.codec_name).toBe("aac");
  expect(Number(video.duration)).toBeCloseTo(8, 1);
  expect(Number(audio.duration)).toBeCloseTo(8, 1);

  const file = await readFile(path);
  expect(file.indexOf("moov")).toBeLessThan(file.indexOf("mdat"));

  const { stderr } = await run("ffmpeg", ["-i", path, "-vn", "-af", "ebur128", "-f", "null", "-"]);
  expect(Number(stderr.match(/Integrated loudness:\s+I:\s+(\S+)/)[1])).toBeCloseTo(-16, 0);
});
