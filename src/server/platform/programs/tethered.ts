// One run of a server that belongs to the site, and ends with it.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Log } from "../log.ts";

/**
 * The shell becomes the program, after leaving a watcher on its standard input. That pipe closes however
 * the site ends, even by `kill -9`, and the watcher then stops the program.
 */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -INT $$) >/dev/null 2>&1 & exec "$@"';
const STOP_GRACE_MS = 2_000;

export interface Run {
  readonly hasEnded: boolean;
  /** The last thing that it said, which is why it ended if it did. */
  readonly lastWords: string;
  stop(): Promise<void>;
}

/** It gets none of the site's environment, which holds secrets and could override its configuration. */
export function runTethered(command: string[], log: Log, env: Record<string, string> = {}): Run {
  const child = spawn("/bin/sh", ["-c", TETHER, "sh", ...command], { env });
  const ended = new Promise<void>((resolve) => {
    child.once("exit", () => resolve()).once("error", () => resolve());
  });
  const run = {
    hasEnded: false,
    lastWords: "",
    async stop() {
      child.kill("SIGINT");
      const force = setTimeout(() => child.kill("SIGKILL"), STOP_GRACE_MS);
      await ended;
      clearTimeout(force);
    },
  };
  void ended.then(() => {
    run.hasEnded = true;
  });
  for (const output of [child.stdout, child.stderr]) {
    createInterface(output).on("line", (line) => {
      run.lastWords = line;
      log.debug({ line }, "a program said");
    });
  }
  return run;
}
