import { randomBytes } from "node:crypto";
import { SESSION_SECONDS, sessionCookie } from "../server/modules/accounts/index.ts";
import { now, secondsFromNow } from "../server/platform/database/index.ts";
import type { Platform } from "../server/platform/platform.ts";

/** Signs an account in with no password, and returns the Set-Cookie header. */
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
      confirmedAt: null,
      createdAt: now,
      updatedAt: now,
    })
    .execute();
  return sessionCookie(platform, token);
}
