// A browser is recognised by a random cookie, because anyone can copy a user agent or share an address.

import type { FastifyRequest } from "fastify";
import { type Db, now, readClock, transact } from "../../../platform/database/index.ts";
import { readCookie } from "../../../platform/http/cookies.ts";
import { addressOf } from "../../../platform/http/index.ts";
import { defineEvent } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { BROWSER_COOKIE } from "../../../platform/viewer.ts";
import { cookieAttributes, cookiePrefix, type Exchange, userAgentOf } from "../auth.ts";
import { newDeviceLetter } from "../letters.ts";
import { digest, newToken } from "../tokens.ts";
import { atlasOf } from "./locations.ts";
import { describeOrigin, signalLogins } from "./sessions.ts";

/** The longest that browsers keep a cookie. */
export const DEVICE_SECONDS = 400 * 24 * 60 * 60;

/** Announced only for those who have login notifications on. */
export const newDeviceSignedIn = defineEvent<{
  userId: number;
  device: string;
  location: string;
  signedInAt: number;
}>("accounts.new-device");

const deviceCookie = (platform: Platform) => cookiePrefix(platform) + BROWSER_COOKIE;

export function deviceKeyOf(platform: Platform, { headers }: FastifyRequest): string | undefined {
  return readCookie(headers.cookie, deviceCookie(platform))?.match(/^[\w-]{43}$/)?.[0];
}

/** Whether this browser has ever signed in to the account. */
export async function isKnownDevice(platform: Platform, db: Db, userId: number, request: FastifyRequest) {
  const keyHash = digest(deviceKeyOf(platform, request) ?? "");
  const device = await db
    .selectFrom("knownDevices")
    .select("userId")
    .where((eb) => eb.and({ userId, keyHash }))
    .executeTakeFirst();
  return device !== undefined;
}

/** Gives the browser its cookie, or more time on the one that it has. */
export function renewDeviceKey(platform: Platform, { request, reply }: Exchange, mint = newToken): string {
  const key = deviceKeyOf(platform, request) ?? mint();
  reply.header(
    "set-cookie",
    `${deviceCookie(platform)}=${key}; ${cookieAttributes(platform, DEVICE_SECONDS)}`,
  );
  return key;
}

/** Notes a finished sign-in, and tells the owner if it came from a browser that is new to the account. */
export async function recordSignIn(
  platform: Platform,
  userId: number,
  exchange: Exchange,
  { isSignUp = false } = {},
): Promise<void> {
  const key = renewDeviceKey(platform, exchange);
  for (const listener of platform.signInListeners) await listener(userId, key);
  const keyHash = digest(key);
  const origin = { ipAddress: addressOf(exchange.request), userAgent: userAgentOf(exchange.request) };
  const { device, location } = describeOrigin(await atlasOf(platform), origin);

  await transact(platform.db, async (tx) => {
    const known = await tx
      .selectFrom("knownDevices")
      .select("userId")
      .where("userId", "=", userId)
      .where("keyHash", "=", keyHash)
      .executeTakeFirst();
    const visit = { ...origin, signedInAt: now };
    await tx
      .insertInto("knownDevices")
      .values({ userId, keyHash, ...visit })
      .onConflict((conflict) => conflict.columns(["userId", "keyHash"]).doUpdateSet(visit))
      .execute();
    signalLogins(platform, tx, userId);
    if (known || isSignUp) return;

    const owner = await tx.selectFrom("users").selectAll().where("id", "=", userId).executeTakeFirstOrThrow();
    if (!owner.loginNotifications) return;
    const signedInAt = (await readClock(tx)).getTime();
    await platform.jobs.announce(tx, newDeviceSignedIn, { userId, device, location, signedInAt });
    await platform.mail.queue(
      tx,
      newDeviceLetter(owner, await loadSiteName(tx), platform.publicUrl, { device, location }),
    );
  });
}
