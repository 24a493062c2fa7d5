// graphile-worker keeps a job locked for four hours unless it is told how the job ended. That word is lost
// when a worker dies, and when the database does. This frees both kinds of job within seconds.
import type pg from "pg";
import { isDatabaseDown, isOutOfRoom } from "../database/connection.ts";
import { keepSession } from "../database/session.ts";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";

const INTERVAL_MS = 2_500;
const LOCK_SPACE = 1;

/** Each of our pools holds an advisory lock on its id, which PostgreSQL drops when its process dies. */
const FIND_DEAD = `
  select locked_by as id
  from (select distinct locked_by from graphile_worker.jobs where locked_by <> all($2)) holders
  where pg_try_advisory_xact_lock($1, hashtext(locked_by))`;

const FIND_HELD = "select id::text, attempts from graphile_worker.jobs where locked_by = any($1)";

const RELEASE_HELD = `
  with done as (
    delete from graphile_worker._private_jobs where id = any($2::bigint[]) and locked_by = any($1)
    returning job_queue_id
  ), freed as (
    update graphile_worker._private_jobs set locked_at = null, locked_by = null
    where id = any($3::bigint[]) and locked_by = any($1)
    returning job_queue_id
  )
  update graphile_worker._private_job_queues set locked_at = null, locked_by = null
  where id in (table done union table freed) and locked_by = any($1)`;

/** A running job whose key is queued again loses its tries. Freed, it would show as failed for ever. */
const DROP_REPLACED = `
  select graphile_worker.complete_jobs(array_agg(id)) from graphile_worker.jobs
  where locked_at is null and attempts >= max_attempts and last_error is null`;

/** What this process knows of its own jobs. The ids are text, whatever the pool parses them as. */
export class OwnJobs {
  readonly running = new Set<string>();
  /** Those that ended well, until the database is seen to know it. */
  readonly succeeded = new Set<string>();

  async track(jobId: string | number, run: () => Promise<void>): Promise<void> {
    const id = String(jobId);
    this.running.add(id);
    try {
      await run();
      this.succeeded.add(id);
    } finally {
      this.running.delete(id);
    }
  }
}

interface Workers {
  pool: pg.Pool;
  /** The ids of this process's worker pools. */
  ids: string[];
  jobs: OwnJobs;
}

/** Returns a filter that passes only the keys that it was also given last time. */
function seenTwice(): (keys: string[]) => Set<string> {
  let before = new Set<string>();
  return (keys) => {
    const again = new Set(keys.filter((key) => before.has(key)));
    before = new Set(keys);
    return again;
  };
}

function deadWorkersFreer({ pool, ids }: Workers): () => Promise<void> {
  // A living worker also lacks its lock for a moment, after the database has restarted.
  const confirm = seenTwice();
  return async () => {
    const suspects = await pool.query<{ id: string }>(FIND_DEAD, [LOCK_SPACE, ids]).catch((error) => {
      confirm([]);
      throw error;
    });
    const dead = [...confirm(suspects.rows.map(({ id }) => id))];
    if (dead.length > 0) await pool.query("select graphile_worker.force_unlock_workers($1)", [dead]);
  };
}

function strandedJobsFreer({ pool, ids, jobs: { running, succeeded } }: Workers): () => Promise<void> {
  // A job is also held, and not running, for a moment at its start and its end.
  const confirm = seenTwice();
  const runOf = ({ id, attempts }: { id: string; attempts: number }) => `${id}:${attempts}`;
  return async () => {
    const ended = [...succeeded];
    const { rows } = await pool.query<{ id: string; attempts: number }>(FIND_HELD, [ids]);
    for (const id of ended) if (!rows.some((row) => row.id === id)) succeeded.delete(id);
    const idle = rows.filter(({ id }) => !running.has(id));
    const confirmed = confirm(idle.map(runOf));
    const stranded = idle.filter((job) => confirmed.has(runOf(job))).map(({ id }) => id);
    if (stranded.length === 0) return;
    const done = stranded.filter((id) => succeeded.has(id));
    await pool.query(RELEASE_HELD, [ids, done, stranded.filter((id) => !done.includes(id))]);
  };
}

/** The library doesn't await its record of a job's end, so a failure of that would end the process. */
export function surviveLostRecords(log: Log): () => void {
  function onRejection(err: unknown): void {
    if (!(err instanceof Error && (isDatabaseDown(err) || isOutOfRoom(err)))) throw err;
    log.warn({ err }, "could not record the end of a job yet");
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
  const freeDead = deadWorkersFreer(workers);
  const freeStranded = strandedJobsFreer(workers);
  async function rescue(): Promise<void> {
    await freeDead();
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
