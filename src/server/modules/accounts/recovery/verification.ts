import type { FastifyRequest } from "fastify";
import type { Me } from "../../../../contract/api/accounts.ts";
import { transact } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { isKnownDevice } from "../devices/known-devices.ts";
import { moveEmail } from "../identity/email.ts";
import { verificationLetter } from "../letters.ts";
import { findLink, issueLink } from "./links.ts";

export function sendVerification(platform: Platform, me: Me): Promise<void> {
  return transact(platform.db, async (tx) => {
    const link = await issueLink(platform, tx, me.id, "verify-email");
    await platform.mail.queue(tx, verificationLetter(me, await loadSiteName(tx), link));
  });
}

/** The link works until it expires, because a mail scanner may open it before its owner does. */
export function verifyEmail(platform: Platform, token: string, request: FastifyRequest): Promise<void> {
  return transact(platform.db, async (tx) => {
    const { userId, newEmail } = await findLink(tx, token, "verify-email");
    if (newEmail) await moveEmail(platform, tx, userId, newEmail);
    const isHolder = await isKnownDevice(platform, tx, userId, request);
    await tx
      .updateTable("users")
      .set({ emailVerified: true, emailSignsIn: isHolder || undefined })
      .where("id", "=", userId)
      .execute();
  });
}
