// Single votes, for the modules that publish and audit them. Each caller decides who may see what it reads.

import { type Expression, sql } from "kysely";
import type { Db } from "../../../platform/database/index.ts";
import { castBy, type Voter } from "./voter.ts";

export function loadReceipts(db: Db, battleId: number, voter: Voter) {
  return db
    .selectFrom("votes")
    .select(["battleId", "round", "entryId", "receipt"])
    .where("battleId", "=", battleId)
    .where(castBy(voter))
    .orderBy("round")
    .execute();
}

/** A query for the ballots of the rounds up to this one. They name no voter, and their order gives none away. */
export const ballotsUpTo = (battleId: number, round: number) => sql`
  select receipt, round, entry_id, void_reason from votes
  where battle_id = ${battleId} and round <= ${round}
  order by receipt`;

/** A query for the next of a battle's votes that count, with their voters and traces. */
export const tracedVotes = (battleId: number, afterId: number, limit: number) => sql`
  select id, user_id, round, entry_id as side, created_at, network_hash, block_hash, device_hash, agent_hash
  from votes where battle_id = ${battleId} and id > ${afterId} and void_reason is null
  order by id limit ${limit}`;

/** A query for someone's latest first-round votes before this time, and how long each round was open. */
export const votesBefore = (userId: Expression<unknown>, time: Date, limit: number) => sql`
  select entry_id, created_at, (select round_seconds from battles where id = battle_id) as open_seconds
  from votes where user_id = ${userId} and round = 1 and created_at < ${time}
  order by battle_id desc limit ${limit}`;

export function countVotes(db: Db, battleId: number) {
  return db
    .selectFrom("votes")
    .select((eb) => [
      eb.fn.countAll<number>().as("votes"),
      eb.fn.count<number>("voidReason").as("voided"),
      sql<boolean>`count(network_hash) > 0`.as("hasTraces"),
      sql<Date | null>`min(created_at)`.as("firstAt"),
    ])
    .where("battleId", "=", battleId)
    .executeTakeFirstOrThrow();
}

/** The account behind each of these votes that has one. */
export async function findVoters(db: Db, battleId: number, voteIds: number[]): Promise<Map<number, number>> {
  const votes = await db
    .selectFrom("votes")
    .select(["id", "userId"])
    .where("battleId", "=", battleId)
    .where(sql<boolean>`id = any(${voteIds}::bigint[])`)
    .execute();
  return new Map(votes.flatMap(({ id, userId }) => (userId ? [[id, userId]] : [])));
}
