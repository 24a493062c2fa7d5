// Each line is a named queue, and graphile-worker reads every queue that there has ever been to find a job.
import { sql } from "kysely";
import { type Db, transact } from "../database/index.ts";
import { errorCode } from "../errors.ts";
import { type JobHandler, scheduledJob } from "./job.ts";

const LOCK_NOT_AVAILABLE = "55P03";

/** The library's own clean-up takes no lock, so it can drop the queue of a job that is about to commit. */
async function dropEmptyLines(db: Db): Promise<void> {
  try {
    await transact(db, (tx) =>
      sql`
        set local lock_timeout = '100ms';
        lock graphile_worker._private_job_queues in share row exclusive mode;
        delete from graphile_worker._private_job_queues queue
        where not exists (select from graphile_worker._private_jobs where job_queue_id = queue.id)`.execute(
        tx,
      ),
    );
  } catch (error) {
    // Someone is queueing a job. The next run will do.
    if (errorCode(error) !== LOCK_NOT_AVAILABLE) throw error;
  }
}

export const lineSweeper = (db: Db): JobHandler =>
  scheduledJob("jobs:drop-empty-lines", "*/5 * * * *", () => dropEmptyLines(db));
