import { sql } from "kysely";
import { MEGABYTE } from "../../../contract/units.ts";
import { outOfRoom, overloaded } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";

/** PostgreSQL's log grows by this much at a time, and it stops when it can't. */
const WAL_SEGMENT_BYTES = 16 * MEGABYTE;

/** Ready means that a vote would be stored. Uploads stop long before, at the disk's floor. */
export async function assertReady(api: Api, { db, settings, storage }: Platform): Promise<void> {
  if (api.isOverloaded) throw overloaded();
  // With the database down this fails, and that is answered as 503.
  const { rows } = await sql<{ isReadOnly: boolean }>`
    select current_setting('transaction_read_only')::boolean as is_read_only`.execute(db);
  if (rows[0]?.isReadOnly) throw outOfRoom();
  if (!settings.DATABASE_URL && (await storage.freeBytes()) < WAL_SEGMENT_BYTES) throw outOfRoom();
}
