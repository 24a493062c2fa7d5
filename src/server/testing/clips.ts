import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { scratchPath } from "./scratch.ts";

/** Makes a file with ffmpeg. The name's extension chooses the container. */
export async function generate(name, args) {
  const path = scratchPath(name);
  await promisify(execFile)("ffmpeg", ["-v", "error", ...args.split(" "), path]);
  return path;
}

/** A small clip with sound. */
export const generateClip = (seconds = 1) =>
  generate(
    "clip.mp4",
    `-f lavfi -i testsrc2=90x160:d=${seconds} -f lavfi -i sine=d=${seconds} -pix_fmt yuv420p`,
  );
