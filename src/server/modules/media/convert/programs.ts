// Runs the programs that read users' files.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { damaged, tooManyPixels, tooSlow, unknownFormat } from "./faults.ts";

/** Encoding runs below the server, so that it never slows voting. A probe is brief, and a request waits for it. */
export const NICENESS = { probe: 0, someoneWaits: 10, background: 19 } as const;

const DEFAULT_LIMIT_SECONDS = 300;
const KEPT_LOG_CHARACTERS = 8_000;
const CONTAINERS = "mov,avi,matroska,mp3,wav,ogg,flac,aac";
const OUT_OF_RESOURCES = /no space left on device|Disk quota exceeded|Too many open files/i;
/** The program could not be started, or ffmpeg was interrupted. */
const SERVER_EXIT_CODES = [126, 127, 255];

export interface RunOptions {
  signal?: AbortSignal;
  niceness?: number;
  limitSeconds?: number;
  /** Hears each line of standard output. */
  onLine?(line: string): void;
}

/** A place to make files in, and how to run the programs that make them. */
export interface Workshop extends Pick<RunOptions, "signal" | "niceness"> {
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
  }, limitSeconds * 1000);
  signal?.addEventListener("abort", kill);
  const [code] = await once(child, "close").finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", kill);
  });

  signal?.throwIfAborted();
  if (isOverdue) throw tooSlow();
  if (code === null || SERVER_EXIT_CODES.includes(code) || OUT_OF_RESOURCES.test(log)) {
    throw new Error(`${program} was cut off (${code ?? child.signalCode}): ${log}`);
  }
  if (code !== 0) throw Object.assign(blameFile(log), { cause: new Error(log) });
  return log;
}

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
  mapsTones: boolean;
}

let abilities: Abilities | undefined;

/** Builds of one version differ in what they can do, so ask. */
export async function ffmpegAbilities(): Promise<Abilities> {
  if (!abilities) {
    const [encoders, filters] = await Promise.all([
      readOutput("ffmpeg", ["-encoders"]),
      readOutput("ffmpeg", ["-filters"]),
    ]);
    abilities = {
      encodesH264: encoders.includes(" libx264 "),
      mapsTones: filters.includes(" zscale ") && filters.includes(" tonemap "),
    };
  }
  return abilities;
}
