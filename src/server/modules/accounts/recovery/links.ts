// Links that prove who holds them. Only their hashes are kept, and they expire by the database's clock.
import { LINK_HOURS, type LinkPurpose } from "../../../../contract/accounts.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, now, secondsFromNow } from "../../../platform/database/index.ts";
import { badInput } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { digest, newToken } from "../tokens.ts";

export const deadLink = () => badInput("dead_link", msg("This link has expired or has already been used."));

/** The token follows a `#`, which browsers never send, so it stays out of every server's log. */
export async function issueLink(
  { publicUrl }: Platform,
  db: Db,
  userId: number,
  purpose: LinkPurpose,
  newEmail?: string,
) {
  const token = newToken();
  const expiresAt = secondsFromNow(LINK_HOURS[purpose] * 3_600);
  await db
    .insertInto("accountLinks")
    .values({ tokenHash: digest(token), userId, purpose, newEmail, expiresAt })
    .execute();
  return `${publicUrl}/${purpose}#${token}`;
}

/** Whose link this is. In a transaction it stays theirs until the end. */
export async function findLink(db: Db, token: string, purpose: LinkPurpose) {
  return db
    .selectFrom("accountLinks")
    .select(["userId", "newEmail"])
    .where("tokenHash", "=", digest(token))
    .where("purpose", "=", purpose)
    .where("expiresAt", ">", now)
    .forUpdate()
    .executeTakeFirstOrThrow(deadLink);
}

export async function cancelLinks(db: Db, userId: number, purpose: LinkPurpose): Promise<void> {
  await db.deleteFrom("accountLinks").where("userId", "=", userId).where("purpose", "=", purpose).execute();
}

export async function cancelEmailChange(db: Db, userId: number): Promise<void> {
  await db
    .deleteFrom("accountLinks")
    .where("userId", "=", userId)
    .where("newEmail", "is not", null)
    .execute();
}
