// A qualifier's voters, as the search for rings reads them, and the end of their traces.
import { type Expression, sql } from "kysely";
import type { Db } from "../../../platform/database/index.ts";
import { NO_TRACES } from "../../battles/index.ts";
import { isVoided, loserId } from "./picks.ts";

/** One win may be anyone's. */
const FAVOURITE_WINS = 2;

/**
 * A row for each voter whose picks count, with the time and traces of their first. Its `id` is the voter's, which the
 * primary key begins with, so picks need no other index. Their `side` is the entry that they picked most and never against.
 */
export const tracedVoters = (tournamentId: number, afterId: number, limit: number) => sql`
  select voter_id as id, voter_id as user_id, 1 as round, answered_at as created_at,
    network_hash, block_hash, device_hash, agent_hash, coalesce((
      select winner from unnest(winners) winner where winner <> all(losers)
      group by winner having count(*) >= ${FAVOURITE_WINS} order by count(*) desc, winner limit 1
    ), 0) as side
  from (
    select voter_id, min(turn) as turn, array_agg(winner_id) as winners, array_agg(${loserId}) as losers
    from qualifier_pairs
    where tournament_id = ${tournamentId} and voter_id > ${afterId} and winner_id is not null and not ${isVoided}
    group by voter_id order by voter_id limit ${limit}
  ) own
  join qualifier_pairs using (voter_id, turn)
  where tournament_id = ${tournamentId} order by voter_id`;

/** `picksBy` has every voter's number of picks, void or not. */
export async function countPicks(db: Db, tournamentId: number) {
  const { rows } = await sql<{ voters: string; firstAt: Date | null; voided: number; hasTraces: boolean }>`
    select coalesce(json_agg(json_build_array(voter_id, picks)), '[]')::text as voters, min(first_at) as first_at,
      coalesce(sum(voided), 0)::int as voided,
      exists (select from traced_qualifiers where tournament_id = ${tournamentId}) as has_traces
    from (
      select voter_id, count(*) as picks, count(*) filter (where ${isVoided}) as voided, min(answered_at) as first_at
      from qualifier_pairs where tournament_id = ${tournamentId} and winner_id is not null group by voter_id
    ) own`.execute(db);
  const { voters = "[]", firstAt = null, voided = 0, hasTraces = false } = rows[0] ?? {};
  return { picksBy: new Map<number, number>(JSON.parse(voters)), firstAt, voided, hasTraces };
}

/** As with its matches' votes, the time runs from the end of the whole tournament, however it ended. */
export async function findTracedQualifiers(db: Db, endedBy: Expression<Date>): Promise<number[]> {
  const due = await db
    .selectFrom("tracedQualifiers")
    .innerJoin("tournaments", "id", "tournamentId")
    .select("id")
    .where("endedAt", "<=", endedBy)
    .execute();
  return due.map(({ id }) => id);
}

export async function erasePickTraces(db: Db, id: number): Promise<void> {
  await db.updateTable("qualifierPairs").set(NO_TRACES).where("tournamentId", "=", id).execute();
  await db.deleteFrom("tracedQualifiers").where("tournamentId", "=", id).execute();
}
