import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  Logger,
  parseCronItems,
  run,
  runMigrations,
  type Task,
  type WorkerEvents,
  type WorkerPool,
} from "graphile-worker";
import type pg from "pg";
import { createPool } from "../database/connection.ts";
import type { Log } from "../log.ts";
import { dispatchJobs } from "./dispatcher.ts";
import { type JobHandler, LANES, type Lane } from "./job.ts";
import { keepRescuing, OwnJobs, surviveLostRecords } from "./rescue.ts";

/** Workers are woken when there is work (dispatcher.ts), so their own looking is only a safety net. */
const POLL_MS = 60_000;
const LAST_RECORDS_MS = 2_000;

function workerLogger(log: Log): Logger {
  return new Logger(() => (level, message) => {
    if (level === "error") log.error(message);
    else log.debug(message);
  });
}

export const migrateJobs = (pgPool: pg.Pool, log: Log) =>
  runMigrations({ pgPool, logger: workerLogger(log) });

function toTask(handler: JobHandler, jobs: OwnJobs): Task {
  return (payload, { job, abortSignal }) =>
    jobs.track(job.id, () =>
      handler.run(payload, { signal: abortSignal, isLastAttempt: job.attempts >= job.max_attempts }),
    );
}

async function startLane(lane: Lane, handlers: JobHandler[], pgPool: pg.Pool, jobs: OwnJobs, log: Log) {
  const events: WorkerEvents = new EventEmitter();
  // Wrapped, since a pool is itself a promise of its own end.
  const created = new Promise<{ workers: WorkerPool }>((resolve) => {
    events.once("pool:create", ({ workerPool }) => resolve({ workers: workerPool }));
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
    taskList: Object.fromEntries(handlers.map((handler) => [handler.name, toTask(handler, jobs)])),
    parsedCronItems: parseCronItems(scheduled),
  });
  runner.promise.catch((err) => log.error({ err, lane }, "a job lane stopped"));
  return { ...(await created), tasks: handlers.map(({ name }) => name), runner };
}

/** The library doesn't await its record of a job's end. Cut off, that job would run again after the restart. */
async function untilIdle(pool: pg.Pool): Promise<void> {
  const giveUpAt = Date.now() + LAST_RECORDS_MS;
  do await sleep(10);
  while (pool.waitingCount + pool.totalCount > pool.idleCount && Date.now() < giveUpAt);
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
  const jobs = new OwnJobs();
  const stopSurviving = surviveLostRecords(log);
  const lanes = await Promise.all(laneNames.map((name) => startLane(name, inLane(name), pool, jobs, log)));
  const ids = lanes.map(({ workers }) => workers.id);
  const stopDispatching = dispatchJobs(pool, lanes, log);
  const stopAfter = await keepRescuing(url, { pool, ids, jobs }, log);

  return async () => {
    await stopDispatching();
    await stopAfter(() => Promise.allSettled(lanes.map(({ runner }) => runner.stop())));
    await untilIdle(pool);
    await pool.end();
    stopSurviving();
  };
}
