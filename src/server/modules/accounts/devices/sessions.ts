import { LOGINS_SIGNAL, SECURITY_LIMITS } from "../../../../contract/accounts.ts";
import type { LastLogin, Session } from "../../../../contract/api/accounts-security.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, now } from "../../../platform/database/index.ts";
import { notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { refreshLogins } from "../logins.ts";
import { deviceName } from "./device-name.ts";
import { type Atlas, atlasOf } from "./locations.ts";

export interface Origin {
  ipAddress: string | null;
  userAgent: string | null;
}

export function describeOrigin(atlas: Atlas, { ipAddress, userAgent }: Origin) {
  return { device: deviceName(userAgent), location: atlas.locate(ipAddress), ipAddress: ipAddress || null };
}

export const signalLogins = ({ push }: Platform, db: Db, userId: number) =>
  push.signal(db, `user:${userId}`, LOGINS_SIGNAL);

export async function listSessions(platform: Platform, viewer: Viewer): Promise<Session[]> {
  const rows = await platform.db
    .selectFrom("sessions")
    .select(["id", "ipAddress", "userAgent", "createdAt", "updatedAt"])
    .where("userId", "=", viewer.id)
    .where("expiresAt", ">", now)
    .orderBy((eb) => eb("id", "=", viewer.sessionId), "desc")
    .orderBy("updatedAt", "desc")
    .limit(SECURITY_LIMITS.sessionsListed)
    .execute();
  const atlas = await atlasOf(platform);
  return rows.map((row) => ({
    id: row.id,
    ...describeOrigin(atlas, row),
    lastActiveAt: row.updatedAt.toISOString(),
    createdAt: row.createdAt.toISOString(),
    isActive: row.id === viewer.sessionId,
  }));
}

/** It is remembered after that device signs out. A sample account has only its sessions to go by. */
export async function findLastLogin(platform: Platform, userId: number): Promise<LastLogin> {
  const { db } = platform;
  const fromDevices = db
    .selectFrom("knownDevices")
    .select(["ipAddress", "userAgent", "signedInAt as createdAt"])
    .where("userId", "=", userId)
    .orderBy("signedInAt", "desc");
  const fromSessions = db
    .selectFrom("sessions")
    .select(["ipAddress", "userAgent", "createdAt"])
    .where("userId", "=", userId)
    .orderBy("createdAt", "desc");
  const row =
    (await fromDevices.limit(1).executeTakeFirst()) ?? (await fromSessions.limit(1).executeTakeFirst());
  if (!row) throw notFound(msg("That sign-in doesn't exist."));
  return { ...describeOrigin(await atlasOf(platform), row), createdAt: row.createdAt.toISOString() };
}

export async function endSession(platform: Platform, userId: number, sessionId: number): Promise<void> {
  const { db } = platform;
  const { numDeletedRows } = await db
    .deleteFrom("sessions")
    .where("id", "=", sessionId)
    .where("userId", "=", userId)
    .executeTakeFirstOrThrow();
  if (!numDeletedRows) throw notFound(msg("That session doesn't exist."));
  refreshLogins(platform, db, userId);
  signalLogins(platform, db, userId);
}

/** Ends an account's sessions but `keptId`, and any sign-in that is waiting for its second step. */
export async function endSessions(platform: Platform, db: Db, userId: number, keptId = 0): Promise<void> {
  await db.deleteFrom("sessions").where("userId", "=", userId).where("id", "!=", keptId).execute();
  await db
    .deleteFrom("verifications")
    .where("value", "=", String(userId))
    .where("identifier", "like", "2fa-%")
    .where("identifier", "not like", "2fa-attempts-%")
    .execute();
  refreshLogins(platform, db, userId);
  signalLogins(platform, db, userId);
}
