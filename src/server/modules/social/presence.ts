// Someone is online while one of their pages has joined `online:ID`.

import { type Expression, sql } from "kysely";
import { PRESENCE_SIGNAL } from "../../../contract/social.ts";
import { isTrue, now } from "../../platform/database/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { watchersOf } from "../../platform/push/index.ts";
import { wasDeleted } from "../accounts/index.ts";

/** For use in a query. It is for that person's friends alone. */
export const isOnline = (userId: Expression<number>) => sql<boolean>`${watchersOf("online", userId)} > 0`;

async function noteComingOrGoing({ db, push }: Platform, userId: number): Promise<void> {
  // A deleted account's pages close after it has gone.
  if (await isTrue(db, wasDeleted(userId))) return;
  await db
    .insertInto("lastSeen")
    .values({ userId, seenAt: now })
    .onConflict((existing) => existing.column("userId").doUpdateSet({ seenAt: now }))
    .execute();
  const friendsOnline = await db
    .selectFrom("friendships")
    .select("friendId")
    .where("userId", "=", userId)
    .where(isOnline(sql.ref("friendId")))
    .execute();
  for (const { friendId } of friendsOnline) push.signal(db, `user:${friendId}`, PRESENCE_SIGNAL);
}

export function presenceTopics(platform: Platform): Module["topics"] {
  return {
    online: {
      mayJoin: async (id, viewer) => id === viewer?.id,
      countsWatchers: true,
      watchersChanged: (id) => noteComingOrGoing(platform, id),
    },
  };
}
