// Whether there is room for more: in an account's quota, and on the disk.
import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { MEGABYTE } from "../../../contract/units.ts";
import { msg } from "../../../contract/words.ts";
import { acquireLock, type Db, now, secondsFromNow, transact } from "../../platform/database/index.ts";
import { errorCode, Refusal } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { diskFull } from "./convert/faults.ts";
import { deleteUnused } from "./removal.ts";
import { listReleased, readUsage } from "./usage.ts";

/** Work renews its reservation three times in this long. */
const LEASE_SECONDS = 60;

/** The disk can fill in the middle of a write. */
function explainFullDisk(error: unknown): never {
  throw ["ENOSPC", "EDQUOT"].includes(errorCode(error) ?? "") ? diskFull() : error;
}

/** What is free above the floor. */
export async function diskLeft({ storage, settings }: Platform, db: Db): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select coalesce(sum(bytes), 0)::bigint as bytes from reservations
    where not on_disk and expires_at > ${now}`.execute(db);
  return (await storage.freeBytes()) - (rows[0]?.bytes ?? 0) - settings.MIN_FREE_DISK_MB * MEGABYTE;
}

/** Media stops short of a full disk, so that the database always has room for votes. */
export async function assertDiskRoom(platform: Platform, bytes = 0, db = platform.db): Promise<void> {
  if ((await diskLeft(platform, db)) < bytes) throw diskFull();
}

/** In a transaction, it makes the account's other uploads wait, so that they can't all take the same room. */
export async function assertQuota(platform: Platform, db: Db, ownerId: number, bytes: number): Promise<void> {
  await acquireLock(db, "media quota", ownerId);
  const { usedBytes, quotaBytes } = await readUsage(platform, db, ownerId);
  if (usedBytes + bytes <= quotaBytes) return;
  throw overQuota(quotaBytes - usedBytes, quotaBytes);
}

export function overQuota(leftBytes: number, quotaBytes: number): Refusal {
  const left = Math.floor(Math.max(leftBytes, 0) / MEGABYTE);
  const message = msg(
    "That doesn't fit in your storage: {left} MB of {quota} MB is left. Delete something first.",
    { left, quota: quotaBytes / MEGABYTE },
  );
  return new Refusal(413, "over_quota", message);
}

/** Released uploads don't count, so they must go before their room is used again. */
export async function reclaimRoom(platform: Platform, ownerId: number, bytes: number): Promise<void> {
  const released = await listReleased(platform.db, ownerId);
  if (released.length === 0) return;
  const { usedBytes, quotaBytes } = await readUsage(platform, platform.db, ownerId);
  if (usedBytes + bytes > quotaBytes) return;
  let excess = released.reduce((sum, upload) => sum + upload.bytes, usedBytes + bytes - quotaBytes);
  for (const upload of released) {
    if (excess > 0 && (await deleteUnused(platform, upload.id))) excess -= upload.bytes;
  }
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

interface Need extends Pick<Reservation, "ownerId" | "bytes"> {
  /** It was let in earlier, so it stops only for a disk that is under its floor already. */
  wasAdmitted?: boolean;
}

/**
 * Refuses unless there is room, and holds that room while `work` runs. The transaction that records the
 * files calls `release`, so that they are never counted twice.
 */
export async function withRoom<T>(
  platform: Platform,
  { ownerId, bytes, wasAdmitted }: Need,
  work: (release: (tx: Db) => Promise<void>) => Promise<T>,
): Promise<T> {
  const { db, log } = platform;
  const use = `work:${randomUUID()}`;
  if (ownerId) await reclaimRoom(platform, ownerId, bytes);
  await transact(db, async (tx) => {
    if (ownerId) await assertQuota(platform, tx, ownerId, bytes);
    await acquireLock(tx, "disk room");
    await assertDiskRoom(platform, wasAdmitted ? 0 : bytes, tx);
    await setReservation(tx, use, { ownerId, bytes, seconds: LEASE_SECONDS });
  });

  const warn = (err: unknown) => log.warn({ err }, "could not change a reservation, so it will expire");
  const renew = db
    .updateTable("reservations")
    .set({ expiresAt: secondsFromNow(LEASE_SECONDS) })
    .where("use", "=", use);
  const renewing = setInterval(() => renew.execute().catch(warn), (LEASE_SECONDS * 1000) / 3).unref();
  try {
    return await work((tx) => releaseReservation(tx, use));
  } catch (error) {
    return explainFullDisk(error);
  } finally {
    clearInterval(renewing);
    await releaseReservation(db, use).catch(warn);
  }
}
