import { execFile } from "node:child_process";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { ClipScript } from "./clip-script.ts";
import type { EncodeArguments } from "./encode-clip.ts";

const TIME_LIMIT_MS = 10 * 60 * 1000;

// From source, as in development and tests, the program needs a loader.
const extension = extname(import.meta.url);
const loader = extension === ".ts" ? ["--import", "tsx"] : [];
const program = fileURLToPath(new URL(`./encode-clip${extension}`, import.meta.url));

/**
 * Writes an MP4 at `path`, and working files beside it. Painting takes a whole core, so it happens in
 * a process of its own, at the lowest priority.
 */
export async function renderClip(script: ClipScript, path: string, signal?: AbortSignal): Promise<void> {
  const args: EncodeArguments = [JSON.stringify(script), path];
  const command = ["-n", "19", process.execPath, ...loader, program, ...args];
  await promisify(execFile)("nice", command, { signal, timeout: TIME_LIMIT_MS });
}
