// Email addresses that may not sign up again, kept as hashes that only this site can make.

import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { keyedHash } from "../../../platform/secrets.ts";
import { loadMe } from "../people.ts";

const hashOf = ({ folder }: Platform, email: string) => keyedHash(folder, `barred:${email.toLowerCase()}`);

/** Call it while the account still has its address. A repeat changes nothing. */
export async function barEmail(platform: Platform, tx: Db, userId: number): Promise<void> {
  const { email } = await loadMe(tx, userId);
  await tx
    .insertInto("barredEmails")
    .values({ userId, emailHash: hashOf(platform, email) })
    .onConflict((earlier) => earlier.doNothing())
    .execute();
}

export async function unbarEmail(tx: Db, userId: number): Promise<void> {
  await tx.deleteFrom("barredEmails").where("userId", "=", userId).execute();
}

export const barredAccounts = (db: Db) => db.selectFrom("barredEmails").select("userId");

export async function assertNotBarred(platform: Platform, email: string): Promise<void> {
  const bars = barredAccounts(platform.db).where("emailHash", "=", hashOf(platform, email));
  if (!(await bars.executeTakeFirst())) return;
  throw forbidden("email_barred", msg("That email can't be used for a new account on this site.")).about(
    "email",
  );
}
