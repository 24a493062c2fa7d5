import { ACCOUNT_LIMITS, ageOn } from "../../../contract/accounts.ts";
import type { Person } from "../../../contract/api/accounts.ts";
import { MESSAGE_LIMITS } from "../../../contract/messages.ts";
import { msg } from "../../../contract/words.ts";
import { acquirePairLock, type Db, isTrue, now } from "../../platform/database/index.ts";
import { badInput, notFound } from "../../platform/errors.ts";
import { findMember } from "../accounts/index.ts";
import { areFriends, isBlocked } from "../social/index.ts";
import type { Pair } from "./rules.ts";

/** Every call on a conversation starts here. A block answers as if the other didn't exist. */
export async function findOther(db: Db, userId: number, username: string): Promise<Person> {
  const person = await findMember(db, username);
  if (!person || (await isTrue(db, isBlocked(userId, person.id))))
    throw notFound(msg("That user doesn't exist."));
  if (person.id === userId) throw badInput("is_self", msg("That's you. Choose someone else to write to."));
  return person;
}

/** Changes to one conversation take turns, so that its cap holds and its ids commit in order. */
export async function lockPair(tx: Db, a: number, b: number): Promise<void> {
  await acquirePairLock(tx, "conversation", a, b);
}

async function loadParty(db: Db, userId: number, otherId: number) {
  const { birthDate, today, standing } = await db
    .selectFrom("users")
    .leftJoin("conversations", (join) => join.onRef("userId", "=", "users.id").on("otherId", "=", otherId))
    .select(["birthDate", "standing", now.as("today")])
    .where("users.id", "=", userId)
    .executeTakeFirstOrThrow();
  return { isAdult: ageOn(birthDate, today) >= ACCOUNT_LIMITS.adultAge, standing };
}

export async function loadPair(db: Db, userId: number, otherId: number): Promise<Pair> {
  const sent = await db
    .selectFrom("messages")
    .select("id")
    .where((eb) => eb.and({ senderId: userId, recipientId: otherId }))
    .limit(MESSAGE_LIMITS.untilAccepted)
    .execute();
  return {
    me: await loadParty(db, userId, otherId),
    them: await loadParty(db, otherId, userId),
    areFriends: await isTrue(db, areFriends(userId, otherId)),
    sent: sent.length,
  };
}
