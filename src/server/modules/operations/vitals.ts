// What this process, the job queue and the disk look like just now.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { getHeapStatistics } from "node:v8";
import { sql } from "kysely";
import { MEGABYTE } from "../../../contract/units.ts";
import type { Platform } from "../../platform/platform.ts";
import { repeat } from "../../platform/repeat.ts";

const INTERVAL_MS = 5_000;
const STALL_RESOLUTION_MS = 50;
const ERROR_MEMORY_MS = 5 * 60 * 1000;

export interface Vitals {
  /** Milliseconds in each second of the last interval. */
  cpu: { user: number; system: number };
  /** The longest that requests were kept waiting in the last interval. */
  stallMs: number;
  heapShare: number;
  hasRecentErrors: boolean;
  slowQueries: string[];
  failedJobs: number;
  /** How long the most overdue job has waited. */
  queueSeconds: number;
  freeMegabytes: number;
}

async function measureJobs({ db, jobs }: Platform) {
  // A job that waits its turn behind an encode, or in a line, is not stuck.
  const heavy = jobs.handlers.filter(({ lane }) => lane === "heavy").map(({ name }) => name);
  const { rows } = await sql<Pick<Vitals, "failedJobs" | "queueSeconds">>`
    select count(*) filter (where attempts >= max_attempts and locked_at is null) as failed_jobs,
      coalesce(extract(epoch from now() - min(run_at) filter (
        where attempts < max_attempts and locked_at is null and queue_name is null and run_at < now()
          and task_identifier <> all(${heavy}::text[])
      )), 0)::float8 as queue_seconds
    from graphile_worker.jobs`.execute(db);
  return rows[0] ?? { failedJobs: 0, queueSeconds: 0 };
}

export class Monitor {
  readonly #platform: Platform;
  readonly #stalls = monitorEventLoopDelay({ resolution: STALL_RESOLUTION_MS });
  #since = { at: 0, user: 0, system: 0 };
  #interval = { cpu: { user: 0, system: 0 }, stallMs: 0 };
  #lastErrorAt = Number.NEGATIVE_INFINITY;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** Returns the way to stop. */
  start(): () => Promise<void> {
    this.#stalls.enable();
    // Starting up is no sign of how busy the site is.
    this.#since = { at: performance.now(), ...process.cpuUsage() };
    const stop = repeat(this.#platform.log, INTERVAL_MS, async () => this.#closeInterval());
    return () => stop().finally(() => this.#stalls.disable());
  }

  noteError(): void {
    this.#lastErrorAt = performance.now();
  }

  async read(): Promise<Vitals> {
    const { queries, storage } = this.#platform;
    const { used_heap_size, heap_size_limit } = getHeapStatistics();
    const slow = [...queries.byName].filter(([, { totalMs, executions }]) => totalMs / executions > 1_000);
    return {
      ...this.#interval,
      ...(await measureJobs(this.#platform)),
      heapShare: used_heap_size / heap_size_limit,
      hasRecentErrors: performance.now() - this.#lastErrorAt < ERROR_MEMORY_MS,
      slowQueries: slow.map(([name]) => name),
      freeMegabytes: (await storage.freeBytes()) / MEGABYTE,
    };
  }

  #closeInterval(): void {
    const now = { at: performance.now(), ...process.cpuUsage() };
    // Microseconds in each millisecond are milliseconds in each second.
    const rate = (kind: "user" | "system") =>
      Math.round((now[kind] - this.#since[kind]) / (now.at - this.#since.at));
    const stallMs = Math.max(0, this.#stalls.max / 1e6 - STALL_RESOLUTION_MS);
    this.#interval = { cpu: { user: rate("user"), system: rate("system") }, stallMs };
    this.#since = now;
    this.#stalls.reset();
  }
}
