import { hashPassword } from "better-auth/crypto";
import { NO_RESET_MAIL } from "../../../../contract/accounts.ts";
import { recordStaffAction } from "../../../platform/audit.ts";
import { type Db, readClock, transact } from "../../../platform/database/index.ts";
import { OperatorError, unavailable } from "../../../platform/errors.ts";
import { defineEvent, defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { endSessions } from "../devices/sessions.ts";
import { passwordChangedLetter, resetLetter } from "../letters.ts";
import { storePassword } from "../passwords.ts";
import { loadMe } from "../people.ts";
import { digest } from "../tokens.ts";
import { cancelEmailChange, cancelLinks, findLink, issueLink } from "./links.ts";

/** The account is looked up in a job, so that not even the time taken shows whether it exists. */
const mailResetLink = defineJob<{ email: string }>("accounts.mail-reset-link");

export async function requestReset({ db, limits, mail }: Platform, email: string): Promise<void> {
  if (!mail.isSetUp) throw unavailable("mail_not_set_up", NO_RESET_MAIL);
  await limits.spend("accountMail", `reset:${digest(email)}`);
  await mailResetLink.queue(db, { email });
}

export const resetLinkJob = (platform: Platform) =>
  mailResetLink.handle(({ email }) =>
    transact(platform.db, async (tx) => {
      const owner = await tx.selectFrom("users").selectAll().where("email", "=", email).executeTakeFirst();
      if (owner?.kind !== "person" || owner.deletedAt) return;
      const link = await issueLink(platform, tx, owner.id, "reset-password");
      await platform.mail.queue(tx, resetLetter(owner, await loadSiteName(tx), link));
    }),
  );

/** For the operator to hand over. */
export function issueResetLink(platform: Platform, userId: number, { turnOffTwoFactor = false } = {}) {
  return transact(platform.db, async (tx) => {
    if ((await loadMe(tx, userId)).isSample)
      throw new OperatorError("A sample account has no password to reset.");
    if (turnOffTwoFactor) {
      await tx.deleteFrom("twoFactors").where("userId", "=", userId).execute();
      await tx.updateTable("users").set({ twoFactorEnabled: false }).where("id", "=", userId).execute();
    }
    const detail = turnOffTwoFactor ? ({ code: "two_factor_off" } as const) : "";
    await recordStaffAction(tx, {
      actorId: null,
      action: "reset_link_issued",
      subject: `user:${userId}`,
      detail,
    });
    return issueLink(platform, tx, userId, "reset-password");
  });
}

export const passwordChanged = defineEvent<{ userId: number; at: string }>("password changed");

/** Whatever the old password opened is closed, and the owner is told. */
export async function retireOldPassword(platform: Platform, db: Db, userId: number, keptSessionId?: number) {
  await endSessions(platform, db, userId, keptSessionId);
  await cancelLinks(db, userId, "reset-password");
  await cancelEmailChange(db, userId);
  await platform.jobs.announce(db, passwordChanged, { userId, at: (await readClock(db)).toISOString() });
  const letter = passwordChangedLetter(await loadMe(db, userId), await loadSiteName(db), platform.publicUrl);
  await platform.mail.queue(db, letter);
}

export async function resetPassword(platform: Platform, token: string, newPassword: string) {
  // Hashing is slow, so a dead link is refused first.
  await findLink(platform.db, token, "reset-password");
  const password = await hashPassword(newPassword);
  return transact(platform.db, async (tx) => {
    const { userId } = await findLink(tx, token, "reset-password");
    // Whoever held the account until now could have added a passkey or a provider.
    for (const table of ["credentials", "passkeys"] as const)
      await tx.deleteFrom(table).where("userId", "=", userId).execute();
    await storePassword(tx, userId, password);
    await retireOldPassword(platform, tx, userId);
    return loadMe(tx, userId);
  });
}
