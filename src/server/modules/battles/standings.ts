import { sql } from "kysely";
import type { BattleStats } from "../../../contract/api/battle-shapes.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { watchersOfAll } from "../../platform/push/index.ts";
import { isAgreed, STATUS_GROUPS } from "./lists.ts";

const won = sql`winner_entry_id = entries.id`;

/** A creator's entries in contested battles. A walkover, or a vote open to anyone, earns no crown. */
const contested = (db: Db, userId: number) =>
  db
    .selectFrom("entries")
    .innerJoin("battles", "battles.id", "entries.battleId")
    .where("userId", "=", userId)
    .where("status", "=", "completed")
    .where("outcome", "<>", "walkover")
    .where("voters", "<>", "anyone");

export function loadRecord(db: Db, userId: number) {
  return contested(db, userId)
    .select([
      sql<number>`count(*) filter (where ${won})`.as("wins"),
      sql<number>`count(*) filter (where not ${won})`.as("losses"),
      sql<number>`count(*) filter (where outcome = 'draw')`.as("draws"),
    ])
    .executeTakeFirstOrThrow();
}

export function loadCrowns(db: Db, userId: number) {
  return contested(db, userId)
    .select(["arena", sql<number>`count(*)`.as("crowns")])
    .where(sql<boolean>`${won}`)
    .groupBy("arena")
    .orderBy("crowns", "desc")
    .orderBy("arena")
    .execute();
}

export function loadStats(db: Db): Promise<BattleStats> {
  const inGroup = (group: keyof typeof STATUS_GROUPS) =>
    sql`filter (where status = ${anyOf(STATUS_GROUPS[group])})`;
  return db
    .selectFrom("battles")
    .where(isAgreed)
    .select([
      sql<number>`count(*) ${inGroup("live")}`.as("live"),
      sql<number>`count(*) ${inGroup("upcoming")}`.as("upcoming"),
      sql<number>`count(*) ${inGroup("completed")}`.as("completed"),
      sql<number>`(select coalesce(sum(votes), 0) from tallies)`.as("votes"),
      sql<number>`(select count(distinct user_id) from entries)`.as("creators"),
      watchersOfAll("battle", sql`(select id from battles where status = 'live')`).as("watching"),
      sql<number>`coalesce(sum(prize + runner_up_prize + bonus) filter (where ended_at is null), 0)`.as(
        "prizePool",
      ),
    ])
    .executeTakeFirstOrThrow();
}
