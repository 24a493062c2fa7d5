// graphile-worker keeps a job locked for four hours unless it is told how the job ended. That word is lost
// when a worker dies, and when the database does. This frees both kinds of job within seconds.
import type pg from "pg";
import { isDatabaseDown } from "../database/connection.ts";
import { keepSession } from "../database/session.ts";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";

const INTERVAL_MS = 5_000;
const LOCK_SPACE = 1;

/** Each of our pools holds an advisory lock on its id, which PostgreSQL drops when its process dies. */
const FREE_JOBS_OF_THE_DEAD = `
  select graphile_worker.force_unlock_workers(array_agg(locked_by))
  from (select distinct locked_by from graphile_worker.jobs where locked_by <> all($2)) holders
  where pg_try_advisory_xact_lock($1, hashtext(locked_by))`;

const FIND_HELD = "select id::text, attempts from graphile_worker.jobs where locked_by = any($1)";

const FREE_HELD = `
  with freed as (
    update graphile_worker._private_jobs set locked_at = null, locked_by = null
    where id = any($2::bigint[]) and locked_by = any($1)
    returning job_queue_id
  )
  update graphile_worker._private_job_queues set locked_at = null, locked_by = null
  where id in (select job_queue_id from freed) and locked_by = any($1)`;

/** A running job whose key is queued again loses its tries. Freed, it would show as failed for ever. */
const DROP_REPLACED = `
  select graphile_worker.complete_jobs(array_agg(id)) from graphile_worker.jobs
  where locked_at is null and attempts >= max_attempts and last_error is null`;

interface Workers {
  pool: pg.Pool;
  /** The ids of this process's worker pools. */
  ids: string[];
  /** The ids of the jobs that they are running now. */
  running: ReadonlySet<string>;
}

function strandedJobsFreer({ pool, ids, running }: Workers): () => Promise<void> {
  let suspects = new Set<string>();
  // A job is also held, and not running, for a moment at its start and its end. So it takes two looks.
  return async () => {
    const { rows } = await pool.query<{ id: string; attempts: number }>(FIND_HELD, [ids]);
    const idle = rows
      .filter(({ id }) => !running.has(id))
      .map(({ id, attempts }) => ({ id, run: `${id}:${attempts}` }));
    const stranded = idle.filter(({ run }) => suspects.has(run)).map(({ id }) => id);
    suspects = new Set(idle.map(({ run }) => run));
    if (stranded.length > 0) await pool.query(FREE_HELD, [ids, stranded]);
  };
}

/** The library doesn't await its record of a job's end, so a failure of that would end the process. */
export function surviveLostRecords(log: Log): () => void {
  function onRejection(err: unknown): void {
    if (!(err instanceof Error && isDatabaseDown(err))) throw err;
    log.warn({ err }, "could not record the end of a job, so it will run again");
  }
  process.on("unhandledRejection", onRejection);
  return () => process.off("unhandledRejection", onRejection);
}

/** Rescues jobs until the workers have stopped, which the returned function is given the way to do. */
export async function keepRescuing(url: string, workers: Workers, log: Log) {
  const { pool, ids } = workers;
  const heartbeat = await keepSession(url, log, async (client) => {
    await client.query("select pg_advisory_lock($1, hashtext(id)) from unnest($2::text[]) id", [
      LOCK_SPACE,
      ids,
    ]);
  });
  const freeStranded = strandedJobsFreer(workers);
  async function rescue(): Promise<void> {
    await pool.query(FREE_JOBS_OF_THE_DEAD, [LOCK_SPACE, ids]);
    await freeStranded();
    await pool.query(DROP_REPLACED);
  }
  await rescue();
  const stopRescuing = repeat(log, INTERVAL_MS, rescue);

  return async (stopWorkers: () => Promise<unknown>) => {
    await stopRescuing();
    await stopWorkers();
    await heartbeat.close();
  };
}
