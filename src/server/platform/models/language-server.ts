// Runs llama.cpp's server while someone needs it, and for a few minutes after.
import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Log } from "../log.ts";
import { freePort } from "../ports.ts";
import { PROGRAMS, type Run, runTethered } from "../programs/index.ts";

/** An OpenAI-compatible server, and the model to ask there. */
export interface Endpoint {
  baseUrl: string;
  apiKey?: string;
  model: string;
  /** It runs on this machine's processor, so it is slow and its context is `CONTEXT_TOKENS`. */
  isLocal: boolean;
}

/** A core is left for votes. More than eight gain nothing, since memory sets the pace. */
export const MODEL_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 8);
/** Behind the server and every upload's first rendition, and ahead of work that nobody waits for. */
export const WAITED_FOR_NICENESS = 16;
const CONTEXT_TOKENS = 4_096;
const IDLE_MS = 5 * 60 * 1000;
const START_LIMIT_MS = 60_000;
const START_CHECK_MS = 100;
const MOST_WAITING = 3;

/** It answers one at a time, and too many are waiting. */
export class ModelBusy extends Error {}

interface Started {
  path: string;
  run: Run;
  endpoint: Endpoint;
}

async function start(path: string, log: Log, signal: AbortSignal): Promise<Started> {
  const program = PROGRAMS.llama.find();
  if (!program) throw new Error("llama.cpp isn't installed");
  const [port, apiKey] = [await freePort(), randomBytes(24).toString("hex")];
  const command = [
    ...["nice", "-n", WAITED_FOR_NICENESS, program, "--model", path, "--host", "127.0.0.1", "--port", port],
    ...["--threads", MODEL_THREADS, "--ctx-size", CONTEXT_TOKENS, "--parallel", 1],
    // By default it keeps 8 GB of old prompts, and shows the current one to whoever asks.
    ...["--cache-ram", 0, "--no-slots"],
  ];
  // Not as a flag, which every user of the machine could read.
  const run = runTethered(command.map(String), log, { LLAMA_API_KEY: apiKey });
  const origin = `http://127.0.0.1:${port}`;
  const deadline = AbortSignal.timeout(START_LIMIT_MS);
  while (!run.hasEnded && !deadline.aborted && !signal.aborted) {
    await sleep(START_CHECK_MS);
    const health = await fetch(`${origin}/health`, { signal: deadline }).catch(() => null);
    if (health?.ok)
      return { path, run, endpoint: { baseUrl: `${origin}/v1`, apiKey, model: "local", isLocal: true } };
  }
  await run.stop();
  throw new Error(`llama.cpp didn't start: ${run.lastWords}`);
}

export class LanguageServer {
  readonly #log: Log;
  readonly #inTurn = pLimit(1);
  readonly #waiting = new Set<{ gone?: AbortSignal }>();
  readonly #closing = new AbortController();
  #started?: Started;
  #idle?: NodeJS.Timeout;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Lends the server, running the model at `path`, to one caller at a time. One that is `gone` holds no place. */
  async use<T>(path: string, work: (endpoint: Endpoint) => Promise<T>, gone?: AbortSignal): Promise<T> {
    if ([...this.#waiting].filter((other) => !other.gone?.aborted).length >= MOST_WAITING)
      throw new ModelBusy();
    const place = { gone };
    if (this.#inTurn.activeCount > 0) this.#waiting.add(place);
    return this.#inTurn(async () => {
      this.#waiting.delete(place);
      gone?.throwIfAborted();
      this.#closing.signal.throwIfAborted();
      clearTimeout(this.#idle);
      if (this.#started?.path !== path || this.#started.run.hasEnded) await this.#stop();
      this.#started ??= await start(path, this.#log, this.#closing.signal);
      try {
        return await work(this.#started.endpoint);
      } finally {
        this.#idle = setTimeout(() => this.#inTurn(() => this.#stop()), IDLE_MS).unref();
      }
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#stop();
    await this.#inTurn(() => this.#stop());
    clearTimeout(this.#idle);
  }

  async #stop(): Promise<void> {
    const run = this.#started?.run;
    this.#started = undefined;
    await run?.stop();
  }
}
