// Counts that hold across the site, with no round trip in a request. Each process counts for itself, and a
// few times a second adds what it has counted to Redis and learns the totals in return.
import type { Redis } from "ioredis";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";
import type { Counter } from "../window-counter.ts";

const RECONCILE_MS = 200;
const KEYS_PER_CALL = 1_000;

/** Takes the hash's lifetime, then pairs of a field and an amount. */
const ADD_COUNTS = `
  local totals = {}
  for i = 2, #ARGV, 2 do totals[i / 2] = redis.call('hincrby', KEYS[1], ARGV[i], ARGV[i + 1]) end
  redis.call('pexpire', KEYS[1], ARGV[1])
  return totals`;

class SiteCounter implements Counter {
  readonly #name: string;
  readonly #windowMs: number;
  #counts = new Map<string, number>();
  #unsent = new Map<string, number>();
  #endsAt = 0;

  constructor(name: string, seconds: number) {
    this.#name = name;
    this.#windowMs = seconds * 1000;
  }

  get msLeft(): number {
    return this.#endsAt - Date.now();
  }

  add(key: string, times = 1): number {
    if (this.msLeft <= 0) this.#beginWindow();
    const count = (this.#counts.get(key) ?? 0) + times;
    this.#counts.set(key, count);
    this.#unsent.set(key, (this.#unsent.get(key) ?? 0) + times);
    return count;
  }

  forget(key: string): void {
    this.add(key, -(this.#counts.get(key) ?? 0));
  }

  /** What can't be sent is dropped, and still counts here. */
  async reconcile(redis: Redis): Promise<void> {
    if (this.#unsent.size === 0) return;
    const [counts, changes, hash] = [this.#counts, [...this.#unsent], `${this.#name}:${this.#endsAt}`];
    const later = new Map<string, number>();
    this.#unsent = later;
    while (changes.length > 0) {
      const batch = changes.splice(0, KEYS_PER_CALL);
      const totals = (await redis.eval(ADD_COUNTS, 1, hash, this.#windowMs, ...batch.flat())) as number[];
      for (const [index, [key]] of batch.entries()) {
        const total = (totals[index] ?? 0) + (later.get(key) ?? 0);
        // A Redis that has restarted knows less than this process does.
        if (total > (counts.get(key) ?? 0)) counts.set(key, total);
      }
    }
  }

  /** Windows follow the clock, so that every process means the same one. */
  #beginWindow(): void {
    this.#counts = new Map();
    this.#unsent = new Map();
    this.#endsAt = (Math.floor(Date.now() / this.#windowMs) + 1) * this.#windowMs;
  }
}

export function countThroughRedis(redis: Redis, prefix: string, log: Log) {
  const counters: SiteCounter[] = [];
  const noteFailure = (err: unknown) => log.debug({ err }, "could not share counts");
  return {
    create(name: string, seconds: number): Counter {
      const counter = new SiteCounter(`${prefix}:${name}`, seconds);
      counters.push(counter);
      return counter;
    },
    stop: repeat(log, RECONCILE_MS, () =>
      Promise.all(counters.map((counter) => counter.reconcile(redis).catch(noteFailure))),
    ),
  };
}
