// One program that this run starts, and may kill and start again. Nothing else is ever signalled.
import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Generous, since the machine may be far busier than a real site's. */
const WAIT_LIMIT_MS = 300_000;

/** Tries until `attempt` gives something true, and returns that. A failure counts as not yet. */
export async function until<T>(
  what: string,
  attempt: () => T | Promise<T>,
  pauseMs = 50,
  limitMs = WAIT_LIMIT_MS,
): Promise<NonNullable<T>> {
  const giveUpAt = Date.now() + limitMs;
  let cause: unknown;
  while (Date.now() < giveUpAt) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(pauseMs);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

export interface Recipe {
  name: string;
  command: [program: string, ...args: string[]];
  options?: SpawnOptions;
  logFile: string;
  /** What it prints once it is ready. */
  greeting: RegExp;
}

/** Only Linux tells. Elsewhere a killed program's children are left to notice. */
export function childrenOf(pid: number): number[] {
  try {
    return readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean).map(Number);
  } catch {
    return [];
  }
}

export class Service {
  readonly name: string;
  /** What it has printed since it last started. */
  output = "";
  /** How often it has ended without being told to. */
  crashes = 0;
  readonly #recipe: Recipe;
  #child?: ChildProcess;
  #isWanted = false;
  #isRetired = false;

  constructor(recipe: Recipe) {
    this.name = recipe.name;
    this.#recipe = recipe;
  }

  get pid(): number {
    return Number(this.#child?.pid);
  }

  get isRunning(): boolean {
    return this.#child?.pid !== undefined && this.#child.exitCode === null && this.#child.signalCode === null;
  }

  async start({ retries = false } = {}): Promise<this> {
    const { greeting } = this.#recipe;
    this.#spawn();
    await until(`${this.name} to start`, () => {
      if (!this.isRunning && retries) this.#spawn();
      return !this.isRunning || greeting.test(this.output);
    });
    if (!this.isRunning) throw new Error(`${this.name} did not start:\n${this.output}`);
    this.#isWanted = true;
    return this;
  }

  /** Sends a signal that doesn't end it. */
  signal(signal: "SIGSTOP" | "SIGCONT"): void {
    this.#child?.kill(signal);
  }

  /** Returns its exit status. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.#isWanted = false;
    if (!this.#child || !this.isRunning) return this.#child?.exitCode ?? null;
    this.#child.kill(signal);
    const [status] = await once(this.#child, "exit");
    return status;
  }

  /** `kill -9`, with its children, as if its machine had gone. */
  async kill(): Promise<void> {
    if (!this.isRunning) return;
    // Once it is frozen it can neither make a child nor reap one, so each id stays that child's.
    this.signal("SIGSTOP");
    for (const pid of childrenOf(this.pid)) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It had ended already.
      }
    }
    await this.stop("SIGKILL");
  }

  /** A restart that is still to come then does nothing. */
  retire(): void {
    this.#isRetired = true;
  }

  #spawn(): void {
    if (this.#isRetired) return;
    const { command, options, logFile } = this.#recipe;
    const [program, ...args] = command;
    const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    const note = (text: unknown) => {
      this.output += text;
      appendFileSync(logFile, String(text));
    };
    this.#child = child;
    this.output = "";
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", note);
    child.on("error", note).once("exit", () => {
      if (this.#isWanted) this.crashes++;
    });
  }
}
