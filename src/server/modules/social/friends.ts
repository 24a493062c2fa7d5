import { PEOPLE_SIGNAL, SOCIAL_LIMITS } from "../../../contract/social.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, isTrue } from "../../platform/database/index.ts";
import { conflict, forbidden, notFound } from "../../platform/errors.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertNotBlocked, between, changePair } from "./pairs.ts";
import { areFriends } from "./visibility.ts";

interface Request {
  id: number;
  fromId: number;
  toId: number;
}

export const friendRequested = defineEvent<Request>("friend requested");
/** Taken back, or declined. */
export const friendRequestDropped = defineEvent<{ id: number }>("friend request dropped");
export const friendAccepted = defineEvent<Request>("friend accepted");

const requestsBetween = (db: Db, a: number, b: number) =>
  db
    .selectFrom("friendRequests")
    .select(["id", "fromId", "toId"])
    .where(between("fromId", "toId", a, b));

async function assertRoomForFriend(db: Db, userId: number): Promise<void> {
  const { friends } = await db
    .selectFrom("friendships")
    .select((eb) => eb.fn.countAll<number>().as("friends"))
    .where("userId", "=", userId)
    .executeTakeFirstOrThrow();
  if (friends >= SOCIAL_LIMITS.friends) {
    throw conflict(
      "too_many_friends",
      msg(
        "One of you already has {friends, plural, one {{friends} friend} other {{friends} friends}}, which is the most.",
        { friends: SOCIAL_LIMITS.friends },
      ),
    );
  }
}

async function befriend(platform: Platform, tx: Db, request: Request): Promise<void> {
  const { id, fromId, toId } = request;
  for (const userId of [fromId, toId]) await assertRoomForFriend(tx, userId);
  await tx.deleteFrom("friendRequests").where("id", "=", id).execute();
  await tx
    .insertInto("friendships")
    .values([
      { userId: fromId, friendId: toId },
      { userId: toId, friendId: fromId },
    ])
    .execute();
  platform.push.signal(tx, `user:${fromId}`, PEOPLE_SIGNAL);
  await platform.jobs.announce(tx, friendAccepted, request);
}

/** Returns the request's id. */
export function askToBeFriends(platform: Platform, fromId: number, toId: number): Promise<number> {
  return changePair(platform, fromId, toId, async (tx) => {
    await assertNotBlocked(tx, fromId, toId);
    if (await isTrue(tx, areFriends(fromId, toId)))
      throw conflict("already_friends", msg("You are friends already."));
    const existing = await requestsBetween(tx, fromId, toId).executeTakeFirst();
    if (existing?.toId === fromId) await befriend(platform, tx, existing);
    if (existing) return existing.id;

    const waiting = await tx.selectFrom("friendRequests").select("id").where("fromId", "=", fromId).execute();
    if (waiting.length >= SOCIAL_LIMITS.waitingRequests) {
      throw conflict(
        "too_many_requests",
        msg("You have {count, plural, one {# request} other {# requests}} waiting. Take some back first.", {
          count: waiting.length,
        }),
      );
    }
    const { id } = await tx
      .insertInto("friendRequests")
      .values({ fromId, toId })
      .returning("id")
      .executeTakeFirstOrThrow();
    platform.push.signal(tx, `user:${toId}`, PEOPLE_SIGNAL);
    await platform.jobs.announce(tx, friendRequested, { id, fromId, toId });
    return id;
  });
}

async function changeRequest(
  platform: Platform,
  id: number,
  userId: number,
  change: (tx: Db, request: Request) => Promise<void>,
) {
  const find = (db: Db) =>
    db
      .selectFrom("friendRequests")
      .select(["id", "fromId", "toId"])
      .where((eb) => eb("id", "=", id).and(eb.or({ fromId: userId, toId: userId })))
      .executeTakeFirstOrThrow(() => notFound(msg("That friend request doesn't exist.")));
  const { fromId, toId } = await find(platform.db);
  // Read again in the pair's turn: it may have been answered meanwhile.
  await changePair(platform, userId, userId === fromId ? toId : fromId, async (tx) =>
    change(tx, await find(tx)),
  );
}

export function acceptRequest(platform: Platform, id: number, userId: number): Promise<void> {
  return changeRequest(platform, id, userId, (tx, request) => {
    if (request.toId !== userId)
      throw forbidden("not_addressee", msg("Only the person who was asked can accept."));
    return befriend(platform, tx, request);
  });
}

export function dropRequest(platform: Platform, id: number, userId: number): Promise<void> {
  return changeRequest(platform, id, userId, async (tx, { toId }) => {
    await tx.deleteFrom("friendRequests").where("id", "=", id).execute();
    platform.push.signal(tx, `user:${toId}`, PEOPLE_SIGNAL);
    await platform.jobs.announce(tx, friendRequestDropped, { id });
  });
}

export function unfriend(platform: Platform, userId: number, friendId: number): Promise<void> {
  return changePair(platform, userId, friendId, async (tx) => {
    await tx
      .deleteFrom("friendships")
      .where(between("userId", "friendId", userId, friendId))
      .execute();
    platform.push.signal(tx, `user:${friendId}`, PEOPLE_SIGNAL);
  });
}
