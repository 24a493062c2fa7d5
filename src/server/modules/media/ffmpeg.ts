import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { MEDIA_LIMITS } from "../../../contract/media.ts";

const TIME_LIMIT_MS = 30 * 60 * 1000;

/** Without the format list, a playlist named `.mp4` would be followed to other files. */
export const inputFrom = (path: string) => [
  ...["-protocol_whitelist", "file", "-format_whitelist", "mov,avi,matroska"],
  ...["-max_pixels", String(MEDIA_LIMITS.videoPixels), "-i", path],
];

/** Runs at the lowest priority, so that encoding never slows voting. */
export async function run(
  program: "ffmpeg" | "ffprobe",
  args: string[],
  signal?: AbortSignal,
): Promise<string> {
  const command = ["-n", "19", program, "-v", "error", ...args];
  const { stdout } = await promisify(execFile)("nice", command, { signal, timeout: TIME_LIMIT_MS });
  return stdout;
}
