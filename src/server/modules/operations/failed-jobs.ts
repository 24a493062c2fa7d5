// A job's payload is never shown: a letter's can hold a link that resets a password.
import { sql } from "kysely";
import type { FailedJob } from "../../../contract/api/operations-upkeep.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { asc, type Db, desc, readPage, transact } from "../../platform/database/index.ts";
import { conflict, notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";

const ERROR_LENGTH = 2_000;

type Row = Omit<FailedJob, "queuedAt" | "nextTryAt"> & { queuedAt: Date; nextTryAt: Date | null };

const failed = sql<Row>`(
  select id, task_identifier as name, left(coalesce(last_error, ''), ${ERROR_LENGTH}) as error, attempts, max_attempts,
    created_at as queued_at, case when attempts < max_attempts then run_at end as next_try_at
  from graphile_worker.jobs
  where locked_at is null and (attempts >= max_attempts or (attempts > 0 and last_error is not null))
)`.as("failed");

export const failedJobs = (db: Db) => db.selectFrom(failed);

const findFailed = (db: Db, id: number) =>
  failedJobs(db)
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound(msg("That failed job doesn't exist.")));

export function failedJobRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/admin/jobs", async ({ query }) => {
    const listed = failedJobs(db).selectAll();
    const rows = await readPage(listed, query, [asc(sql`next_try_at is not null`), desc("id")]);
    return rows.map((row) => ({
      ...row,
      queuedAt: row.queuedAt.toISOString(),
      nextTryAt: row.nextTryAt?.toISOString() ?? null,
    }));
  });

  api.handle("POST /api/admin/jobs/:id/retry", ({ params: { id }, viewer }) =>
    transact(db, async (tx) => {
      const { name } = await findFailed(tx, id);
      await sql`select graphile_worker.reschedule_jobs(${[id]}::bigint[], run_at => now(), attempts => 0)`.execute(
        tx,
      );
      await recordStaffAction(tx, {
        actorId: viewer.id,
        action: "job_retried",
        subject: `job:${id}`,
        detail: name,
      });
    }),
  );

  api.handle("DELETE /api/admin/jobs/:id", ({ params: { id }, viewer }) =>
    transact(db, async (tx) => {
      const { name, nextTryAt } = await findFailed(tx, id);
      if (nextTryAt) throw conflict("still_trying", msg("This job has tries left, and may yet succeed."));
      await sql`select graphile_worker.complete_jobs(${[id]}::bigint[])`.execute(tx);
      await recordStaffAction(tx, {
        actorId: viewer.id,
        action: "job_discarded",
        subject: `job:${id}`,
        detail: name,
      });
    }),
  );
}
