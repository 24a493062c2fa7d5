import { sql } from "kysely";
import { type Db, now, secondsFromNow, transact } from "../../server/platform/database/index.ts";
import { CAST_NAMES, type CastName } from "../content/cast.ts";
import { BIOS, BIRTHDAYS_IN, FOLLOWERS_OF, FRIENDS, REQUESTS_TO } from "../content/community.ts";
import { castId } from "./people.ts";

const USUAL_BIRTHDAY_IN = 100;
const MINUTES_BETWEEN_VISITS = 37;

/** Written once, so that whatever a visitor does with these ties stays done. */
export function seedCommunity(db: Db): Promise<void> {
  return transact(db, async (tx) => {
    if (await tx.selectFrom("profiles").select("userId").limit(1).executeTakeFirst()) return;

    const ids = {} as Record<CastName, number>;
    for (const [place, name] of CAST_NAMES.entries()) {
      const userId = await castId(tx, name);
      ids[name] = userId;
      const days = BIRTHDAYS_IN[name] ?? USUAL_BIRTHDAY_IN + place * 9;
      const birthDate = sql<string>`(${now} + make_interval(years => -28, days => ${days}))::date`;
      const seenAt = secondsFromNow(-place * MINUTES_BETWEEN_VISITS * 60);
      await tx.updateTable("users").set({ birthDate }).where("id", "=", userId).execute();
      await tx.insertInto("profiles").values({ userId, bio: BIOS[name] }).execute();
      await tx
        .insertInto("lastSeen")
        .values({ userId, seenAt })
        .onConflict((seen) => seen.doNothing())
        .execute();
    }

    const pairs = (ties: typeof FRIENDS) =>
      CAST_NAMES.flatMap((name) => (ties[name] ?? []).map((other) => [ids[name], ids[other]] as const));
    const friendships = pairs(FRIENDS).flatMap(([one, other]) => [
      { userId: one, friendId: other },
      { userId: other, friendId: one },
    ]);
    const requests = pairs(REQUESTS_TO).map(([toId, fromId]) => ({ toId, fromId }));
    const follows = pairs(FOLLOWERS_OF).map(([followeeId, followerId]) => ({ followeeId, followerId }));
    await tx.insertInto("friendships").values(friendships).execute();
    await tx.insertInto("friendRequests").values(requests).execute();
    await tx.insertInto("follows").values(follows).execute();
  });
}
