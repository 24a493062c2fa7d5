// How the last try at a backup went.
import { sql } from "kysely";
import { BACKUPS_SIGNAL } from "../../../../contract/backups.ts";
import { type Db, now } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";

export interface Outcome {
  fault: "unfinished" | "no_room" | "failed" | null;
  /** What the program or the service that failed said. */
  detail: string;
}

declare module "../../../platform/database/tables.ts" {
  interface Tables {
    backupState: Outcome & { since: Date; startedAt: Date | null };
  }
}

export const BACKUP_JOB = "backups:make";

/** An unfinished backup whose job is gone was cut short on every try. */
export function loadState(db: Db) {
  const isRunning = sql<boolean>`fault is not distinct from 'unfinished' and exists (
    select from graphile_worker.jobs
    where task_identifier = ${BACKUP_JOB} and (attempts < max_attempts or locked_at is not null)
  )`;
  return db
    .selectFrom("backupState")
    .select(["since", "startedAt", "fault", "detail", isRunning.as("isRunning")])
    .executeTakeFirstOrThrow();
}

export type BackupState = Awaited<ReturnType<typeof loadState>>;

/** For a restored site, whose database was saved in the middle of the very backup that it came from. */
export async function forgetBackupState(db: Db): Promise<void> {
  await db.updateTable("backupState").set({ since: now, startedAt: null, fault: null, detail: "" }).execute();
}

export async function adminIds(db: Db): Promise<number[]> {
  const admins = await db.selectFrom("users").select("id").where("role", "=", "admin").execute();
  return admins.map(({ id }) => id);
}

export async function signalAdmins({ push }: Platform, db: Db): Promise<void> {
  for (const id of await adminIds(db)) push.signal(db, `user:${id}`, BACKUPS_SIGNAL);
}
