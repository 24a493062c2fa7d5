import { sql } from "kysely";
import type { BattleStats, Champion } from "../../../contract/api/battle-shapes.ts";
import type { ArenaId } from "../../../contract/arenas.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { watchersOf } from "../../platform/push/index.ts";
import { loadPeople } from "../accounts/index.ts";
import { STATUS_GROUPS } from "./lists.ts";

const won = sql`winner_entry_id = entries.id`;

/** Each creator's results in contested battles. A walkover earns no crown, so it counts for nobody. */
function records(db: Db) {
  return db
    .selectFrom("entries")
    .innerJoin("battles", "battles.id", "entries.battleId")
    .select([
      "userId",
      sql<number>`count(*) filter (where ${won})`.as("wins"),
      sql<number>`count(*) filter (where not ${won})`.as("losses"),
      sql<number>`count(*) filter (where outcome = 'draw')`.as("draws"),
    ])
    .where("status", "=", "completed")
    .where("outcome", "<>", "walkover")
    .groupBy("userId");
}

export async function loadRecord(db: Db, userId: number) {
  const {
    wins = 0,
    losses = 0,
    draws = 0,
  } = (await records(db).where("userId", "=", userId).executeTakeFirst()) ?? {};
  return { wins, losses, draws };
}

export async function listChampions(
  db: Db,
  filter: { arena?: ArenaId; limit: number; offset: number },
): Promise<Champion[]> {
  let query = records(db)
    .select(sql<ArenaId>`mode() within group (order by arena) filter (where ${won})`.as("arena"))
    .having(sql<boolean>`bool_or(${won})`);
  if (filter.arena) query = query.where("arena", "=", filter.arena);
  const rows = await query
    .orderBy(sql`wins desc, losses, user_id`)
    .limit(filter.limit)
    .offset(filter.offset)
    .execute();
  const people = await loadPeople(
    db,
    rows.map((row) => row.userId),
  );
  return rows.map(({ userId, ...record }) => ({ user: people.get(userId), ...record }));
}

export function loadStats(db: Db): Promise<BattleStats> {
  const inGroup = (group: keyof typeof STATUS_GROUPS) =>
    sql`filter (where status = ${anyOf(STATUS_GROUPS[group])})`;
  return db
    .selectFrom("battles")
    .select([
      sql<number>`count(*) ${inGroup("live")}`.as("live"),
      sql<number>`count(*) ${inGroup("upcoming")}`.as("upcoming"),
      sql<number>`count(*) ${inGroup("completed")}`.as("completed"),
      sql<number>`(select coalesce(sum(votes), 0) from tallies)`.as("votes"),
      sql<number>`(select count(distinct user_id) from entries)`.as("creators"),
      sql<number>`coalesce(sum(${watchersOf("battle", sql.ref("battles.id"))}) ${inGroup("live")}, 0)::bigint`.as(
        "watching",
      ),
      sql<number>`coalesce(sum(prize + runner_up_prize + bonus) filter (where ended_at is null), 0)`.as(
        "prizePool",
      ),
    ])
    .executeTakeFirstOrThrow();
}
