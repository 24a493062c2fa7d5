// One run of the private MediaMTX.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Log } from "../../../platform/log.ts";

/**
 * The shell becomes MediaMTX, after leaving a watcher on its standard input. That pipe closes however
 * the site ends, even by `kill -9`, and the watcher then stops MediaMTX.
 */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -INT $$) >/dev/null 2>&1 & exec "$@"';
const STOP_GRACE_MS = 2_000;

export interface Run {
  readonly hasEnded: boolean;
  /** The last thing that it said, which is why it ended if it did. */
  readonly lastWords: string;
  stop(): Promise<void>;
}

export function runMediaMtx(program: string, configurationFile: string, log: Log): Run {
  // It gets no environment, because any MTX_ variable would override the configuration.
  const child = spawn("/bin/sh", ["-c", TETHER, "sh", program, configurationFile], { env: {} });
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
      log.debug({ line }, "MediaMTX said");
    });
  }
  return run;
}
