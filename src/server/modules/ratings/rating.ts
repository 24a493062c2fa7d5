// The only writer of ratings.

import { sql } from "kysely";
import { ARENA_TOPIC } from "../../../contract/battles.ts";
import { OVERALL, RATED_SIGNAL, type RatedResult, type RatingScope } from "../../../contract/ratings.ts";
import { DAY_MS } from "../../../contract/units.ts";
import { acquireLock, type Db, now, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { battleFacts, entryFacts } from "../battles/index.ts";
import { afterBattle, newcomer, REMATCH_DAYS, weightAfter } from "./rules/standing.ts";

const BATTLES_PER_READ = 500;

function unratedBattles(db: Db) {
  return db
    .selectFrom(battleFacts.as("battle"))
    .select(["battle.id", "arena", "endedAt"])
    .where("status", "=", "completed")
    .where("outcome", "<>", "walkover")
    .where("voters", "=", "members")
    .where(sql<boolean>`not exists (select from rating_changes where battle_id = battle.id)`)
    .orderBy("endedAt")
    .orderBy("battle.id");
}

interface Entrant {
  userId: number;
  result: RatedResult;
}

async function countMeetings(tx: Db, scope: RatingScope, [first, second]: [Entrant, Entrant], at: Date) {
  const { meetings } = await tx
    .selectFrom("ratingChanges")
    .select(sql<number>`count(*)`.as("meetings"))
    .where((eb) => eb.and({ userId: first.userId, opponentId: second.userId, scope }))
    .where("ratedAt", ">", new Date(at.getTime() - REMATCH_DAYS * DAY_MS))
    .executeTakeFirstOrThrow();
  return meetings;
}

async function rateInScope(tx: Db, battleId: number, scope: RatingScope, pair: [Entrant, Entrant], at: Date) {
  const [first, second] = pair;
  const weight = weightAfter(await countMeetings(tx, scope, pair, at));
  const rows = await tx
    .selectFrom("ratings")
    .selectAll()
    .where("scope", "=", scope)
    .where("userId", "in", [first.userId, second.userId])
    .execute();
  const standingOf = (userId: number) => rows.find((row) => row.userId === userId) ?? newcomer(at);

  for (const { userId, result } of pair) {
    const opponentId = userId === first.userId ? second.userId : first.userId;
    const before = standingOf(userId);
    const after = afterBattle(before, { opponent: standingOf(opponentId), result, weight, at });
    await tx
      .insertInto("ratings")
      .values({ userId, scope, ...after })
      .onConflict((conflict) => conflict.columns(["userId", "scope"]).doUpdateSet(after))
      .execute();
    const change = { ratingBefore: before.rating, rating: after.rating, ratedAt: after.ratedAt };
    await tx
      .insertInto("ratingChanges")
      .values({ battleId, userId, scope, opponentId, result, weight, ...change })
      .execute();
  }
}

/** Safe to repeat, and to run beside itself: it locks both creators, in id order, before it looks. */
function rateBattle({ db, push }: Platform, battleId: number): Promise<void> {
  return transact(db, async (tx) => {
    const [first, second] = await tx
      .selectFrom(entryFacts.as("entry"))
      .select(["userId", "result"])
      .where("battleId", "=", battleId)
      .orderBy("userId")
      .execute();
    if (!first || !second) return;
    for (const { userId } of [first, second]) {
      await acquireLock(tx, "ratings", userId);
    }

    const battle = await unratedBattles(tx).where("battle.id", "=", battleId).executeTakeFirst();
    if (!battle?.endedAt) return;
    await rateInScope(tx, battleId, OVERALL, [first, second], battle.endedAt);
    await rateInScope(tx, battleId, battle.arena, [first, second], battle.endedAt);
    push.signal(tx, ARENA_TOPIC, RATED_SIGNAL);
  });
}

/** Jobs can overtake each other, so this rates all that the battle's entrants have waiting, oldest first. */
export async function rateEntrantsOf(platform: Platform, battleId: number): Promise<void> {
  const { db } = platform;
  const entrants = db.selectFrom(entryFacts.as("entry")).select("userId").where("battleId", "=", battleId);
  const theirs = db.selectFrom(entryFacts.as("entry")).select("battleId").where("userId", "in", entrants);
  const waiting = await unratedBattles(db).where("battle.id", "in", theirs).execute();
  for (const { id } of waiting) await rateBattle(platform, id);
}

/** Rates the oldest battles that have no rating, and says whether more may be waiting. */
export async function rateBacklog(platform: Platform): Promise<boolean> {
  const waiting = await unratedBattles(platform.db).limit(BATTLES_PER_READ).execute();
  for (const { id } of waiting) await rateBattle(platform, id);
  return waiting.length === BATTLES_PER_READ;
}

export async function unsettleIdle(db: Db): Promise<void> {
  await db.updateTable("ratings").set({ settledUntil: null }).where("settledUntil", "<=", now).execute();
}
