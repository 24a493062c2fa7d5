// Turns a login cookie into a viewer. Better Auth's own check costs eight times as much, and its cookie
// cache accepts a revoked login, so every request comes through here instead.

import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import type { Role } from "../../../contract/accounts.ts";
import { afterCommit, type Db, now, secondsFromNow } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Authenticate, Viewer } from "../../platform/viewer.ts";
import { cookieAttributes, cookiePrefix, isHttps, readCookie, SESSION_SECONDS } from "./auth.ts";

/** A change reaches every process over the bus at once. This bounds the wait if that message is lost. */
const CACHE_MS = 4_000;
const CACHE_SIZE = 200_000;

const changedLogins = ({ bus }: Platform) => bus.channel<{ userId: number }>("logins");

function cookieName(platform: Platform): string {
  return `${isHttps(platform) ? "__Secure-" : ""}${cookiePrefix(platform)}.session_token`;
}

/** The value of a login cookie, as Better Auth writes it. */
function signedToken({ folder }: Platform, token: string): string {
  return encodeURIComponent(`${token}.${createHmac("sha256", folder.secret).update(token).digest("base64")}`);
}

async function findViewer(platform: Platform, cookie: string): Promise<Viewer | undefined> {
  const [token = ""] = cookie.split(".");
  const [given, expected] = [Buffer.from(cookie), Buffer.from(signedToken(platform, token))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;
  return platform.db
    .selectFrom("sessions")
    .innerJoin("users", "users.id", "sessions.userId")
    .select(["users.id", "users.admission", "sessions.id as sessionId"])
    .select(sql<Role>`case when suspended_at is null then role else 'user' end`.as("role"))
    .select(sql<boolean>`suspended_at is not null`.as("isSuspended"))
    .where("sessions.token", "=", token)
    .where("sessions.expiresAt", ">", now)
    .executeTakeFirst();
}

export function createAuthenticator(platform: Platform): Authenticate {
  const name = cookieName(platform);
  const cache = platform.caches.create<string, { viewer: Viewer; readAt: number }>("query", "Logins", {
    max: CACHE_SIZE,
    ttl: CACHE_MS,
  });
  const changedAt = new LRUCache<number, number>({ max: CACHE_SIZE });
  changedLogins(platform).subscribe(({ userId }) => changedAt.set(userId, performance.now()));

  return async (headers) => {
    const cookie = readCookie(headers.cookie, name);
    if (!cookie) return null;

    const cached = cache.get(cookie);
    if (cached && cached.readAt > (changedAt.get(cached.viewer.id) ?? 0)) return cached.viewer;

    const readAt = performance.now();
    const viewer = await findViewer(platform, cookie);
    if (viewer) cache.set(cookie, { viewer, readAt });
    return viewer ?? null;
  };
}

/** Call after ending a session or changing a role, so that no process answers from its cache. */
export function refreshLogins(platform: Platform, db: Db, userId: number): void {
  afterCommit(db, () => changedLogins(platform).publish({ userId }));
}

/** Signs an account in with no password, and returns the Set-Cookie header. For the demo and tests. */
export async function startSession(
  platform: Platform,
  userId: number,
  device: { ip?: string; userAgent?: string } = {},
) {
  const token = randomBytes(24).toString("hex");
  await platform.db
    .insertInto("sessions")
    .values({
      userId,
      token,
      ipAddress: device.ip,
      userAgent: device.userAgent,
      expiresAt: secondsFromNow(SESSION_SECONDS),
      createdAt: now,
      updatedAt: now,
    })
    .execute();
  const attributes = cookieAttributes(platform, SESSION_SECONDS);
  return `${cookieName(platform)}=${signedToken(platform, token)}; ${attributes}`;
}
