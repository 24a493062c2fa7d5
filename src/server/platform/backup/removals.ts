// A backup copies the files that its snapshot of the database names, so none may go while it runs.
import { sql } from "kysely";
import { type Db, readClock } from "../database/index.ts";
import { defineJob } from "../jobs/index.ts";
import type { JobRegistry } from "../jobs/registry.ts";
import type { Storage } from "../storage/index.ts";

const BACKUP_LOCK = sql`hashtext('backup'), 0`;
const RETRY_MS = 60_000;

const removeLater = defineJob<{ key: string }>("storage:remove");

/** `connection` must be a single connection. Several backups can hold it at once. */
export async function whileFilesStay<T>(connection: Db, work: () => Promise<T>): Promise<T> {
  await sql`select pg_advisory_lock_shared(${BACKUP_LOCK})`.execute(connection);
  try {
    return await work();
  } finally {
    // This fails if the connection was lost, and the lock with it.
    await sql`select pg_advisory_unlock_shared(${BACKUP_LOCK})`.execute(connection);
  }
}

async function isBackupRunning(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select from pg_locks
    where locktype = 'advisory' and (classid, objid) = (hashtext('backup')::oid, 0::oid)
      and database = (select oid from pg_database where datname = current_database())`.execute(db);
  return rows.length > 0;
}

/** The same storage, whose removals wait for the end of any backup. Nothing serves a file meanwhile. */
export function sparingBackups(storage: Storage, db: Db, jobs: JobRegistry): Storage {
  async function remove(key: string): Promise<void> {
    if (!(await isBackupRunning(db))) return storage.remove(key);
    const runAt = new Date((await readClock(db)).getTime() + RETRY_MS);
    await removeLater.queue(db, { key }, { runAt });
  }
  jobs.handlers.push(removeLater.handle(({ key }) => remove(key)));
  return { ...storage, remove };
}
