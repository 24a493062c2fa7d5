// Runs the programs that read users' files.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { cannotConvert, damaged, diskFull, tooManyPixels, tooSlow, unknownFormat } from "./faults.ts";

/** Encoding runs below the server, so that it never slows voting. A probe is brief, and a request waits for it. */
export const NICENESS = { probe: 0, someoneWaits: 10, longWait: 15, background: 19 } as const;

const DEFAULT_LIMIT_SECONDS = 300;
const KEPT_LOG_CHARACTERS = 8_000;
const CONTAINERS = "mov,avi,matroska,mpegts,mpeg,dv,mxf,asf,mp3,wav,ogg,flac,aac";
const OUT_OF_DISK = /no space left on device|Disk quota exceeded/i;
const OUT_OF_FILES = /Too many open files/i;
/** How `nice` ends when the program is missing or can't be run. */
const NOT_STARTED = [126, 127];
const INTERRUPTED = 255;

export interface RunOptions {
  signal?: AbortSignal;
  niceness?: number;
  limitSeconds?: number;
  /** In place of `limitSeconds`, one limit for several runs, as a time of `performance.now()`. */
  endsAt?: number;
  /** Hears each line of standard output. */
  onLine?(line: string): void;
}

/** A place to make files in, and how to run the programs that make them. */
export interface Workshop extends Pick<RunOptions, "signal" | "niceness" | "endsAt"> {
  folder: string;
}

/** Without the format list, a playlist named `.mp4` would be followed to other files. */
export const inputFrom = (path: string, containers = CONTAINERS) => [
  ...["-protocol_whitelist", "file", "-format_whitelist", containers],
  ...["-max_pixels", String(MEDIA_LIMITS.videoPixels), "-i", path],
];

function blameFile(log: string): Error {
  if (log.includes("max pixel count")) return tooManyPixels(MEDIA_LIMITS.videoPixels);
  const isDamaged = /^\[/m.test(log) && !log.includes("not on whitelist");
  const isUnopened = /Invalid data found|not on whitelist|Invalid argument/.test(log);
  return isUnopened && !isDamaged ? unknownFormat() : damaged();
}

/** Returns the end of the program's log. The program has always ended by the time that this settles. */
export async function run(program: string, args: string[], options: RunOptions = {}): Promise<string> {
  const { signal, onLine, niceness = NICENESS.someoneWaits, limitSeconds = DEFAULT_LIMIT_SECONDS } = options;
  const limitMs = options.endsAt ? Math.max(options.endsAt - performance.now(), 0) : limitSeconds * 1000;
  signal?.throwIfAborted();
  const child = spawn("nice", ["-n", String(niceness), program, ...args], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-KEPT_LOG_CHARACTERS);
  });
  createInterface(child.stdout).on("line", (line) => onLine?.(line));

  let isOverdue = false;
  const kill = () => child.kill("SIGKILL");
  const timer = setTimeout(() => {
    isOverdue = kill();
  }, limitMs);
  signal?.addEventListener("abort", kill);
  const [code] = await once(child, "close").finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", kill);
  });

  signal?.throwIfAborted();
  if (isOverdue) throw tooSlow();
  if (NOT_STARTED.includes(code)) throw cannotConvert(program);
  if (OUT_OF_DISK.test(log)) throw diskFull();
  if (code === null || code === INTERRUPTED || OUT_OF_FILES.test(log)) {
    throw new Error(`${program} was cut off (${code ?? child.signalCode}): ${log}`);
  }
  if (code !== 0) throw Object.assign(blameFile(log), { cause: new Error(log) });
  return log;
}

/** Like `Promise.all`, but every program has ended before a failure lets their folder be removed. */
export async function together<Work extends readonly unknown[] | []>(work: Work) {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** For `endsAt`. */
export const inSeconds = (seconds: number) => performance.now() + seconds * 1000;

export const PROBING: RunOptions = { niceness: NICENESS.probe, limitSeconds: 60 };

export async function readOutput(program: string, args: string[], options?: RunOptions): Promise<string> {
  const lines: string[] = [];
  await run(program, args, { ...options, onLine: (line) => lines.push(line) });
  return lines.join("\n");
}

export const ffmpeg = (args: string[], options?: RunOptions) =>
  run("ffmpeg", ["-v", "error", "-nostdin", "-nostats", "-y", ...args], options);

export interface Abilities {
  encodesH264: boolean;
  hasZscale: boolean;
}

let abilities: Promise<Abilities> | undefined;

async function askAbilities(): Promise<Abilities> {
  const [encoders, filters] = await Promise.all([
    readOutput("ffmpeg", ["-encoders"]),
    readOutput("ffmpeg", ["-filters"]),
  ]);
  return { encodesH264: encoders.includes(" libx264 "), hasZscale: filters.includes(" zscale ") };
}

/** Builds of one version differ in what they can do, so ask. */
export async function ffmpegAbilities(): Promise<Abilities> {
  abilities ??= askAbilities();
  const asked = abilities;
  // One that is missing, or can't encode, is about to be replaced.
  if (!(await asked.catch(() => null))?.encodesH264) abilities = undefined;
  return asked;
}
