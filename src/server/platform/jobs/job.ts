import { sql } from "kysely";
import type { Db } from "../database/index.ts";

/**
 * How many jobs of each lane a process runs at once. No lane waits for another, so heavy work can
 * never hold up a deadline, a photo, or the first playable copy of a clip.
 */
export const LANES = {
  quick: 4,
  photo: 1,
  clip: 2,
  longClip: 2,
  heavy: 1,
  captions: 1,
  montage: 1,
  screening: 2,
  replay: 1,
  mail: 2,
  push: 2,
  webhook: 4,
  payments: 2,
  backup: 1,
} as const;
export type Lane = keyof typeof LANES;

interface JobOptions {
  lane?: Lane;
  attempts?: number;
}

export interface JobContext {
  /** Aborted when the process is stopping. The job then runs again after the restart. */
  signal: AbortSignal;
  isLastAttempt: boolean;
}

export interface JobHandler {
  name: string;
  lane: Lane;
  /** Set on a job that runs by the calendar, in crontab form. */
  schedule?: string;
  /** Set on a job that runs whenever the named event is announced. */
  event?: string;
  when?(payload: unknown): boolean;
  run(payload: unknown, context: JobContext): Promise<void>;
}

interface QueueOptions {
  runAt?: Date;
  /** A waiting job with the same key is replaced by this one. */
  key?: string;
  /** Lower runs first. The default is 0. */
  priority?: number;
  /** Jobs of one name that share a line run one at a time, across the whole site. */
  line?: string;
}

type Run<Payload> = (payload: Payload, context: JobContext) => Promise<void>;

const DEFAULT_ATTEMPTS = 25;

export async function queueByName(
  db: Db,
  name: string,
  payload: unknown,
  { runAt, key, priority, line, attempts = DEFAULT_ATTEMPTS }: QueueOptions & JobOptions = {},
): Promise<void> {
  await sql`
    select graphile_worker.add_job(
      ${name}, ${JSON.stringify(payload)}::json,
      run_at => now() + coalesce(${runAt ?? null}::timestamptz - site_now(), '0'),
      job_key => ${key ? `${name}:${key}` : null},
      queue_name => ${line ? `${name}:${line}` : null},
      priority => ${priority ?? 0},
      max_attempts => ${attempts}
    )`.execute(db);
}

async function moveToFront(db: Db, name: string, key: string): Promise<void> {
  await sql`
    select graphile_worker.reschedule_jobs(
      array[job.id], priority => head.priority, run_at => least(head.run_at, now()) - interval '1 millisecond'
    )
    from graphile_worker.jobs job, (
      select priority, run_at from graphile_worker.jobs
      where task_identifier = ${name} and locked_at is null order by priority, run_at limit 1
    ) head
    where job.key = ${`${name}:${key}`}`.execute(db);
}

/** Durable work. It is queued in the transaction of its cause and may run more than once. */
export function defineJob<Payload>(name: string, { lane = "quick", attempts }: JobOptions = {}) {
  return {
    queue: (db: Db, payload: Payload, options?: QueueOptions) =>
      queueByName(db, name, payload, { ...options, attempts }),
    /** The job that waits under this key, if one does, runs before the others of its name. */
    hurry: (db: Db, key: string) => moveToFront(db, name, key),
    handle: (run: Run<Payload>): JobHandler => ({ name, lane, run: run as Run<unknown> }),
  };
}

/** Work that one process of the site runs on a crontab schedule. */
export function scheduledJob(
  name: string,
  schedule: string,
  run: (context: JobContext) => Promise<void>,
): JobHandler {
  return { name, lane: "quick", schedule, run: (_payload, context) => run(context) };
}

export interface SiteEvent<Payload> {
  name: string;
  /** With `when`, a job is queued only for the payloads that pass it. */
  listen(jobName: string, run: Run<Payload>, when?: (payload: Payload) => boolean): JobHandler;
}

/** News for later modules, which the announcing one can't import. Each listener gets a job of its own. */
export function defineEvent<Payload>(name: string): SiteEvent<Payload> {
  return {
    name,
    listen: (jobName, run, when) => ({
      name: jobName,
      lane: "quick",
      event: name,
      when: when as JobHandler["when"],
      run: run as Run<unknown>,
    }),
  };
}
