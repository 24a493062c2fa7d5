// Whether there is room for more: in an account's quota, and on the disk.
import { sql } from "kysely";
import { MEGABYTE } from "../../../contract/units.ts";
import { type Db, now, secondsFromNow, takeTurn } from "../../platform/database/index.ts";
import { errorCode, Refusal, unavailable } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";

const diskFull = () =>
  unavailable("disk_full", "The site has no room for uploads just now. Try again later.").retryAfter(300);

/** For `.catch`, when the disk fills in the middle of a write. */
export function explainFullDisk(error: unknown): never {
  throw ["ENOSPC", "EDQUOT"].includes(errorCode(error) ?? "") ? diskFull() : error;
}

async function diskLeft({ storage, settings }: Platform, db: Db): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select coalesce(sum(bytes), 0)::bigint as bytes from reservations
    where not on_disk and expires_at > ${now}`.execute(db);
  return (await storage.freeBytes()) - (rows[0]?.bytes ?? 0) - settings.MIN_FREE_DISK_MB * MEGABYTE;
}

/** Media stops short of a full disk, so that the database always has room for votes. */
export async function assertDiskRoom(platform: Platform, bytes = 0, db = platform.db): Promise<void> {
  if ((await diskLeft(platform, db)) < bytes) throw diskFull();
}

/** An unfinished upload counts in full, so that one that was let in is never refused at its end. */
export async function readUsage({ settings }: Platform, db: Db, ownerId: number) {
  const { rows } = await sql<{ bytes: number }>`
    select coalesce(sum(bytes), 0)::bigint as bytes from (
      select bytes from media_files join media on id = media_id where owner_id = ${ownerId}
      union all select bytes from media_originals join media on id = media_id where owner_id = ${ownerId}
      union all select bytes from uploads where owner_id = ${ownerId} and media_id is null
      union all select bytes from reservations where owner_id = ${ownerId} and expires_at > ${now}
    ) held`.execute(db);
  return { usedBytes: rows[0]?.bytes ?? 0, quotaBytes: settings.MEDIA_QUOTA_MB * MEGABYTE };
}

/** In a transaction, it makes the account's other uploads wait, so that they can't all take the same room. */
export async function assertQuota(platform: Platform, db: Db, ownerId: number, bytes: number): Promise<void> {
  await takeTurn(db, "media quota", ownerId);
  const { usedBytes, quotaBytes } = await readUsage(platform, db, ownerId);
  if (usedBytes + bytes <= quotaBytes) return;
  const left = Math.floor(Math.max(quotaBytes - usedBytes, 0) / MEGABYTE);
  const message = `That doesn't fit in your storage: ${left} MB of ${quotaBytes / MEGABYTE} MB is left. Delete something first.`;
  throw new Refusal(413, "over_quota", message);
}

/** What is still free in an account's quota, and on the disk above its floor. Either is negative once overdrawn. */
export async function roomLeft(platform: Platform, db: Db, ownerId: number) {
  const { usedBytes, quotaBytes } = await readUsage(platform, db, ownerId);
  return { quotaBytes: quotaBytes - usedBytes, diskBytes: await diskLeft(platform, db) };
}

interface Reservation {
  /** Null for bytes that are no part of anyone's quota. */
  ownerId: number | null;
  bytes: number;
  /** How long it lasts unless it is set again, so that a crash frees it. */
  seconds: number;
  /** The bytes are written already, so they count against the quota only. */
  onDisk?: boolean;
}

/** Says how much room a use, such as `stream:12`, takes, in place of what it took. It never refuses. */
export async function setReservation(db: Db, use: string, reservation: Reservation): Promise<void> {
  const { ownerId, bytes, seconds, onDisk = false } = reservation;
  const terms = { ownerId, bytes, onDisk, expiresAt: secondsFromNow(seconds) };
  await db
    .insertInto("reservations")
    .values({ use, ...terms })
    .onConflict((clash) => clash.column("use").doUpdateSet(terms))
    .execute();
}

export async function releaseReservation(db: Db, use: string): Promise<void> {
  await db.deleteFrom("reservations").where("use", "=", use).execute();
}
