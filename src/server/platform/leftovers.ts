// What a process must not leave behind, however it ends.
import { type ChildProcess, spawn } from "node:child_process";
import { hash } from "node:crypto";
import { readlinkSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { processStartTime } from "./processes.ts";

const POLL_MS = 25;

/**
 * Runs `cleanUp` if this process exits, or the shell's `command` if it is killed outright: a helper waits on
 * a pipe that closes only then. Returns the way to call both off.
 */
function atDeath(cleanUp: () => void, command: string, argument: string): () => void {
  const helper = spawn("/bin/sh", ["-c", `read _; ${command} "$0"`, argument], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // With no helper, the next start still finds what was left.
  helper.on("error", () => {});
  function callOff(): void {
    process.off("exit", onExit);
    helper.kill();
  }
  function onExit(): void {
    cleanUp();
    callOff();
  }
  // The latest goes first, as `finally` blocks would.
  process.prependListener("exit", onExit);
  return callOff;
}

/** `path` is gone once `work` has ended, or the process has. */
export async function removingAfter<T>(path: string, work: () => Promise<T>): Promise<T> {
  const remove = () => rmSync(path, { recursive: true, force: true });
  const callOff = atDeath(remove, "rm -rf --", path);
  try {
    return await work();
  } finally {
    callOff();
    remove();
  }
}

/** Has `child` end when this process does. PostgreSQL's programs all take SIGINT as a request to stop cleanly. */
export function tieToProcess(child: ChildProcess): void {
  const { pid } = child;
  if (!pid) return;
  const stop = () => {
    child.kill("SIGINT");
    // Nothing can be awaited during an exit.
    while (processStartTime(pid)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  };
  child.once("exit", atDeath(stop, "kill -INT", String(pid)));
}

const shortHash = (text: string) => hash("sha256", text).slice(0, 8);

/** A pid means something only on its own machine, and in its own container. */
const PLACE = shortHash(hostname() + (process.platform === "linux" ? readlinkSync("/proc/self/ns/pid") : ""));

const markOf = (pid: number) => `by-${PLACE}-${pid}-${shortHash(processStartTime(pid) ?? "")}`;

/** For the name of a file or folder of work in progress, so that it can be swept even after a power cut. */
export const PROCESS_MARK = markOf(process.pid);

/** Whether `name` holds the mark of a process that is known to have ended. */
export function isAbandoned(name: string): boolean {
  const [mark, pid] = name.match(new RegExp(`by-${PLACE}-(\\d+)-[\\da-f]{8}`)) ?? [];
  return mark !== undefined && mark !== markOf(Number(pid));
}
