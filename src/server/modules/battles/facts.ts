// What later modules may read of battles and entries, as subqueries to select from or join. PostgreSQL plans
// them as it would the tables. They hold no clip and no side's count: those leave only through views.ts.
import { sql } from "kysely";
import type { RatedResult } from "../../../contract/ratings.ts";
import { type Db, now } from "../../platform/database/index.ts";
import type { BattleRow } from "./tables.ts";

type BattleFacts = Pick<
  BattleRow,
  | "id"
  | "title"
  | "titlePhrase"
  | "arena"
  | "status"
  | "prize"
  | "outcome"
  | "liveAt"
  | "endedAt"
  | "voters"
  | "room"
  | "streamed"
  | "hostId"
>;

export const battleFacts = sql<BattleFacts>`(
  select id, title, title_phrase, arena, status, prize, outcome, live_at, ended_at, voters, room, streamed, host_id
  from battles
)`;

interface EntryFacts
  extends Pick<BattleRow, "title" | "titlePhrase" | "arena" | "status" | "liveAt" | "endedAt"> {
  entryId: number;
  battleId: number;
  userId: number;
  removed: boolean;
  /** It has a meaning only once the battle is completed. */
  result: RatedResult;
}

/** Each entry, with its battle. */
export const entryFacts = sql<EntryFacts>`(
  select entries.id as entry_id, battle_id, user_id, entries.removed, title, title_phrase,
    arena, status, live_at, ended_at,
    case when outcome = 'draw' then 'draw' when winner_entry_id = entries.id then 'win' else 'loss' end as result
  from entries join battles on battles.id = battle_id
)`;

/** The ids of the battles that this person entered or judged. */
export const battlesNaming = (userId: number) => sql<number>`(
  select battle_id from entries where user_id = ${userId}
  union select battle_id from judges where user_id = ${userId}
)`;

export const loadBattleFacts = (db: Db, id: number) =>
  db.selectFrom(battleFacts.as("battle")).selectAll().where("id", "=", id).executeTakeFirstOrThrow();

/** Queries for the site's totals, each giving one `count`. */
export function battleCounts(db: Db) {
  const count = sql<number>`count(*)`.as("count");
  const battles = db.selectFrom("battles").select(count);
  return {
    battles: battles.where("status", "<>", "cancelled"),
    liveBattles: battles.where("status", "=", "live"),
    votes: db.selectFrom("tallies").select(sql<number>`coalesce(sum(votes), 0)::bigint`.as("count")),
  };
}

export const openDisputeCount = (db: Db) =>
  db.selectFrom("disputes").select(sql<number>`count(*)`.as("count")).where("holdsUntil", ">", now);
