import { EventEmitter } from "node:events";
import { Logger, parseCronItems, run, runMigrations, type Task, type WorkerEvents } from "graphile-worker";
import type pg from "pg";
import { createPool } from "../database/connection.ts";
import { keepSession } from "../database/session.ts";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";
import { type JobHandler, LANES, type Lane } from "./job.ts";

/** How late a timed job, such as the end of a voting window, can be. */
const POLL_MS = 500;
const RESCUE_INTERVAL_MS = 5_000;
const LOCK_SPACE = 1;

function workerLogger(log: Log): Logger {
  return new Logger(() => (level, message) => {
    if (level === "error") log.error(message);
    else log.debug(message);
  });
}

export const migrateJobs = (pgPool: pg.Pool, log: Log) =>
  runMigrations({ pgPool, logger: workerLogger(log) });

/**
 * graphile-worker keeps a dead worker's jobs locked for four hours. So each of ours holds an advisory
 * lock on its id, which PostgreSQL drops when it dies, and the jobs of any holder without one are freed.
 */
async function rescueAbandonedJobs(pool: pg.Pool, ownIds: string[]): Promise<void> {
  await pool.query(
    `select graphile_worker.force_unlock_workers(array_agg(locked_by))
     from (select distinct locked_by from graphile_worker.jobs where locked_by <> all($2)) holders
     where pg_try_advisory_xact_lock($1, hashtext(locked_by))`,
    [LOCK_SPACE, ownIds],
  );
}

function toTask(handler: JobHandler): Task {
  return (payload, { job, abortSignal }) =>
    handler.run(payload, { signal: abortSignal, isLastAttempt: job.attempts >= job.max_attempts });
}

async function startLane(lane: Lane, handlers: JobHandler[], pgPool: pg.Pool, log: Log) {
  const events: WorkerEvents = new EventEmitter();
  const created = new Promise<string>((resolve) => {
    events.once("pool:create", ({ workerPool }) => resolve(workerPool.id));
  });
  const scheduled = handlers.flatMap(({ name, schedule }) =>
    schedule ? [{ task: name, match: schedule }] : [],
  );
  const runner = await run({
    pgPool,
    events,
    logger: workerLogger(log),
    concurrency: LANES[lane],
    pollInterval: POLL_MS,
    noHandleSignals: true,
    gracefulShutdownAbortTimeout: 1,
    taskList: Object.fromEntries(handlers.map((handler) => [handler.name, toTask(handler)])),
    parsedCronItems: parseCronItems(scheduled),
  });
  runner.promise.catch((err) => log.error({ err, lane }, "a job lane stopped"));
  return { id: await created, runner };
}

/** Runs jobs until the returned function is called. */
export async function startWorkers(
  url: string,
  handlers: JobHandler[],
  log: Log,
): Promise<() => Promise<void>> {
  // Each lane keeps one connection for listening.
  const pool = createPool(url, log, Object.keys(LANES).length + 4);
  const laneNames = [...new Set(handlers.map(({ lane }) => lane))];
  const inLane = (name: Lane) => handlers.filter(({ lane }) => lane === name);
  const lanes = await Promise.all(laneNames.map((name) => startLane(name, inLane(name), pool, log)));
  const ids = lanes.map(({ id }) => id);

  const heartbeat = await keepSession(url, log, async (client) => {
    await client.query("select pg_advisory_lock($1, hashtext(id)) from unnest($2::text[]) id", [
      LOCK_SPACE,
      ids,
    ]);
  });
  await rescueAbandonedJobs(pool, ids);
  const stopRescuing = repeat(log, RESCUE_INTERVAL_MS, () => rescueAbandonedJobs(pool, ids));

  return async () => {
    await stopRescuing();
    await Promise.allSettled(lanes.map(({ runner }) => runner.stop()));
    await heartbeat.close();
    await pool.end();
  };
}
