import type { Me } from "../../../../contract/api/accounts.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { verificationLetter } from "../letters.ts";
import { holderOf, issueLink } from "./links.ts";

export function sendVerification(platform: Platform, me: Me): Promise<void> {
  return transact(platform.db, async (tx) => {
    const link = await issueLink(platform, tx, me.id, "verify-email");
    await platform.mail.queue(tx, verificationLetter(me, await loadSiteName(tx), link));
  });
}

/** The link works until it expires, because a mail scanner may open it before its owner does. */
export async function verifyEmail(db: Db, token: string): Promise<void> {
  const userId = await holderOf(db, token, "verify-email");
  await db.updateTable("users").set({ emailVerified: true }).where("id", "=", userId).execute();
}
