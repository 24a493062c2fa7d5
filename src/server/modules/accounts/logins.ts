// Turns a login cookie into a viewer. Better Auth's own check costs eight times as much, and its cookie
// cache accepts a revoked login, so every request comes through here instead.

import { createHmac, timingSafeEqual } from "node:crypto";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { msg } from "../../../contract/words.ts";
import { byPlace, inBatches } from "../../platform/batches.ts";
import { afterCommit, type Db, prepared, type Slots } from "../../platform/database/index.ts";
import { readCookie } from "../../platform/http/cookies.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Authenticate, Viewer } from "../../platform/viewer.ts";
import { cookieAttributes, cookiePrefix, isHttps, SESSION_SECONDS } from "./auth.ts";

/** It can be long, because the database itself announces each change to a login, as it commits. */
const CACHE_MS = 10 * 60_000;
/** How long an answer is good for while those announcements may not be getting through. */
const UNHEARD_MS = 3_000;
const CACHE_SIZE = 200_000;

const changedLogins = ({ bus }: Platform) => bus.channel<{ userId: number }>("logins");

function cookieName(platform: Platform): string {
  return `${isHttps(platform) ? "__Secure-" : ""}${cookiePrefix(platform)}.session_token`;
}

/** The value of a login cookie, as Better Auth writes it. */
function signedToken({ folder }: Platform, token: string): string {
  return encodeURIComponent(`${token}.${createHmac("sha256", folder.secret).update(token).digest("base64")}`);
}

function verifiedToken(platform: Platform, cookie: string): string | null {
  const [token = ""] = cookie.split(".");
  const [given, expected] = [Buffer.from(cookie), Buffer.from(signedToken(platform, token))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? token : null;
}

const selectLogins = prepared(
  (_db, { tokens }: Slots<{ tokens: string[] }>) => sql<Viewer & { place: number; msLeft: number }>`
    select place::int, users.id, sessions.id as session_id, admission, language,
      case when suspended_at is null then role else 'user' end as role,
      suspended_at is not null as is_suspended,
      extract(epoch from expires_at - site_now())::float8 * 1000 as ms_left
    from sessions
    join unnest(${tokens}::text[]) with ordinality as sent (token, place) using (token)
    join users on users.id = sessions.user_id
    where expires_at > site_now()`,
);

interface Login {
  viewer: Viewer;
  readAt: number;
  expiresAt: number;
}

async function findLogins({ crowdDb }: Platform, tokens: string[]): Promise<(Login | null)[]> {
  const readAt = performance.now();
  const rows = await selectLogins(crowdDb, { tokens });
  return byPlace(tokens, rows, ({ msLeft, id, role, sessionId, admission, isSuspended, language }) => ({
    viewer: { id, role, sessionId, admission, isSuspended, language },
    readAt,
    expiresAt: readAt + Math.min(msLeft, CACHE_MS),
  }));
}

export function createAuthenticator(platform: Platform): Authenticate {
  const name = cookieName(platform);
  const find = inBatches({
    run: (tokens: string[]) => findLogins(platform, tokens),
    maxBatch: 1_000,
    maxWaiting: 20_000,
  });
  // By size and not by `max`, which would set the memory aside on an idle site too.
  const bounds = { maxSize: CACHE_SIZE, sizeCalculation: () => 1 };
  const cache = platform.caches.create<string, Login>("query", msg("Logins"), bounds);
  const changedAt = new LRUCache<number, number>(bounds);
  changedLogins(platform).subscribe(({ userId }) => changedAt.set(userId, performance.now()));

  function isCurrent({ viewer, readAt, expiresAt }: Login): boolean {
    const time = performance.now();
    if (time >= expiresAt || readAt <= (changedAt.get(viewer.id) ?? 0)) return false;
    return time - readAt < UNHEARD_MS || platform.bus.hasHeardAllSince(readAt);
  }

  async function lookUp(cookie: string): Promise<Viewer | null> {
    const token = verifiedToken(platform, cookie);
    const login = token ? await find(token) : null;
    // A copy, because a slice of the header would keep all of it in memory.
    if (login) cache.set(Buffer.from(cookie).toString(), login);
    return login?.viewer ?? null;
  }

  return (headers) => {
    const cookie = readCookie(headers.cookie, name);
    if (!cookie) return null;
    const cached = cache.get(cookie);
    return cached && isCurrent(cached) ? cached.viewer : lookUp(cookie);
  };
}

/** Call after ending a session or changing a role, so that the very next request knows of it. */
export function refreshLogins(platform: Platform, db: Db, userId: number): void {
  afterCommit(db, () => changedLogins(platform).publish({ userId }));
}

/** The Set-Cookie header for the session that has this token. */
export function sessionCookie(platform: Platform, token: string): string {
  const attributes = cookieAttributes(platform, SESSION_SECONDS);
  return `${cookieName(platform)}=${signedToken(platform, token)}; ${attributes}`;
}
