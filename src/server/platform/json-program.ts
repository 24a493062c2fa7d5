// Runs a program of ours that works out what would hold up other requests.
import { execFile } from "node:child_process";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";

/** `args` begin with `programArguments`. The program reads `input` and prints JSON, and is ended if either fails. */
export async function runJsonProgram<Output>(
  args: string[],
  input: string[] | AsyncIterable<string>,
  options: { timeout: number; maxBuffer: number; signal?: AbortSignal },
): Promise<Output> {
  const run = promisify(execFile)(process.execPath, args, options);
  try {
    const [{ stdout }] = await Promise.all([run, run.child.stdin && pipeline(input, run.child.stdin)]);
    return JSON.parse(stdout);
  } finally {
    run.child.kill();
  }
}
