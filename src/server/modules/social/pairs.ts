import { sql } from "kysely";
import { PEOPLE_SIGNAL } from "../../../contract/social.ts";
import { msg } from "../../../contract/words.ts";
import { acquirePairLock, type Db, isTrue, transact } from "../../platform/database/index.ts";
import { badInput, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { isMember } from "../accounts/index.ts";
import { isBlocked } from "./visibility.ts";

/**
 * Runs a change to what is between two people. Changes to one pair take turns, so that a follow or a
 * friendship can't slip in beside a block.
 */
export function changePair<T>(
  { db, push }: Platform,
  userId: number,
  otherId: number,
  change: (tx: Db) => Promise<T>,
): Promise<T> {
  return transact(db, async (tx) => {
    if (userId === otherId) throw badInput("is_self", msg("That's you."));
    await tx
      .selectFrom("users")
      .select("id")
      .where("id", "=", otherId)
      .where(isMember)
      .executeTakeFirstOrThrow(() => notFound(msg("That user doesn't exist.")));
    await acquirePairLock(tx, "pair", userId, otherId);
    push.signal(tx, `user:${userId}`, PEOPLE_SIGNAL);
    return change(tx);
  });
}

/** Refuses as if the other didn't exist, so that a block isn't announced. */
export async function assertNotBlocked(db: Db, userId: number, otherId: number): Promise<void> {
  if (await isTrue(db, isBlocked(userId, otherId))) throw notFound(msg("That user doesn't exist."));
}

/** Matches a row that joins these two, in either direction. */
export const between = (first: string, second: string, a: number, b: number) =>
  sql<boolean>`(${sql.ref(first)}, ${sql.ref(second)}) in ((${a}::int, ${b}::int), (${b}::int, ${a}::int))`;
