import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { programArguments } from "../../server/platform/package.ts";
import type { ClipScript } from "./clip-script.ts";
import type { EncodeArguments } from "./encode-clip.ts";

const TIME_LIMIT_MS = 10 * 60 * 1000;
const PROGRAM = programArguments("demo/art/encode-clip");

/**
 * Writes an MP4 at `path`, and working files beside it. Painting takes a whole core, so it happens in
 * a process of its own, at the lowest priority.
 */
export async function renderClip(script: ClipScript, path: string, signal?: AbortSignal): Promise<void> {
  const args: EncodeArguments = [JSON.stringify(script), path];
  const command = ["-n", "19", process.execPath, ...PROGRAM, ...args];
  await promisify(execFile)("nice", command, { signal, timeout: TIME_LIMIT_MS });
}
