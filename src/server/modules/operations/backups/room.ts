// Keeps backups within their days, and off the disk's floor.
import { sql } from "kysely";
import { MEGABYTE } from "../../../../contract/units.ts";
import { folderShelf, type Shelf } from "../../../platform/backup/shelf.ts";
import { readClock } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isDraft, listBackups } from "./catalogue.ts";
import { bytesOf, isExpired, oldestFreeing, overTheirShare } from "./rules.ts";

/** The room above the floor. */
export const spareBytes = async ({ storage, settings }: Pick<Platform, "storage" | "settings">) =>
  (await storage.freeBytes()) - settings.MIN_FREE_DISK_MB * MEGABYTE;

async function removeAll(shelf: Shelf, backups: { name: string }[]): Promise<void> {
  for (const { name } of backups) await shelf.remove(name);
}

/** The tables' size stands for the dump, which is compressed, and for its copy in the archive. */
async function estimateBytes({ db, storage }: Platform, shelf: Shelf): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select sum(pg_table_size(relid))::bigint as bytes from pg_stat_user_tables`.execute(db);
  let bytes = rows[0]?.bytes ?? 0;
  if (shelf.place === "folder")
    for await (const key of storage.list()) bytes += (await storage.size(key)) ?? 0;
  return bytes;
}

/** Returns whether the next backup fits. Older ones go only if that makes it fit. */
export async function makeRoom(platform: Platform, shelf: Shelf): Promise<boolean> {
  // No other backup is under way, so these are from a power cut, maybe in a container that has gone since.
  if (shelf.place === "folder")
    for await (const name of shelf.list()) if (isDraft(name)) await shelf.remove(name);
  const lacking = (await estimateBytes(platform, shelf)) - (await spareBytes(platform));
  const going = shelf.place === "folder" ? oldestFreeing(await listBackups(shelf), lacking) : [];
  if (bytesOf(going) < lacking) return false;
  await removeAll(shelf, going);
  return true;
}

/** The newest always stays. */
export async function pruneBackups(platform: Platform, shelf: Shelf): Promise<void> {
  const now = await readClock(platform.db);
  const hasExpired = (backup: { bytes: number; createdAt: string }) =>
    isExpired(backup, now, platform.settings.BACKUP_KEEP_DAYS);
  const [newest, ...older] = await listBackups(shelf);
  if (!newest) return;
  await removeAll(shelf, older.filter(hasExpired));
  if (shelf.place === "folder")
    return removeAll(shelf, overTheirShare(await listBackups(shelf), await spareBytes(platform)));
  // Those from before the site had a bucket.
  const folder = folderShelf(platform.folder);
  await removeAll(folder, (await listBackups(folder)).filter(hasExpired));
}
