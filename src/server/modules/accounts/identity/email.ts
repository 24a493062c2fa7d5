import { ACCOUNT_SIGNAL } from "../../../../contract/accounts.ts";
import { msg } from "../../../../contract/words.ts";
import { acquireLock, type Db, isTrue, transact } from "../../../platform/database/index.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { assertEmailFree, emailTaken, isDuplicate } from "../availability.ts";
import { emailChangeAskedLetter, emailChangedLetter, newEmailLetter } from "../letters.ts";
import { assertNotBarred } from "../members/bars.ts";
import { loadMe } from "../people.ts";
import { cancelEmailChange, issueLink } from "../recovery/links.ts";
import { isSuspended } from "../suspension.ts";
import { digest } from "../tokens.ts";

/** Links that went to any other address stop working, and the old address is told. */
export async function moveEmail(platform: Platform, tx: Db, userId: number, email: string) {
  const before = await loadMe(tx, userId);
  if (before.email === email) return;
  // It would free the old address for a new account.
  if (await isTrue(tx, isSuspended(userId)))
    throw forbidden("suspended", msg("A suspended account can't change its email."));
  await tx
    .deleteFrom("accountLinks")
    .where("userId", "=", userId)
    .where("newEmail", "is distinct from", email)
    .execute();
  await tx
    .updateTable("users")
    .set({ email, emailVerified: false, emailSignsIn: false })
    .where("id", "=", userId)
    .where("deletedAt", "is", null)
    .execute()
    .catch((error) => {
      throw isDuplicate(error) ? emailTaken() : error;
    });
  await platform.mail.queue(tx, emailChangedLetter(before, await loadSiteName(tx), email));
  platform.push.signal(tx, `user:${userId}`, ACCOUNT_SIGNAL);
}

/** Where the site sends mail, nothing changes until the link that goes to the new address is opened. */
export async function changeEmail(platform: Platform, userId: number, email: string) {
  const { db, limits, mail, publicUrl } = platform;
  const me = await loadMe(db, userId);
  if (me.email === email) {
    await cancelEmailChange(db, userId);
    return { isPending: false };
  }
  await assertEmailFree(db, email);
  await assertNotBarred(platform, email);
  if (mail.isSetUp) {
    for (const key of [userId, digest(email)]) await limits.spend("accountMail", `change-email:${key}`);
  }
  await transact(db, async (tx) => {
    await acquireLock(tx, "email", userId);
    if (!mail.isSetUp) return moveEmail(platform, tx, userId, email);
    await cancelEmailChange(tx, userId);
    const [siteName, link] = [
      await loadSiteName(tx),
      await issueLink(platform, tx, userId, "verify-email", email),
    ];
    await mail.queue(tx, newEmailLetter({ ...me, email }, siteName, link));
    await mail.queue(tx, emailChangeAskedLetter(me, siteName, email, publicUrl));
  });
  return { isPending: mail.isSetUp };
}
