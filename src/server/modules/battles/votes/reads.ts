// Single votes, for the modules that publish and audit them. Each caller decides who may see what it reads.
import { sql } from "kysely";
import type { Db } from "../../../platform/database/index.ts";

export function loadReceipts(db: Db, battleId: number, userId: number) {
  return db
    .selectFrom("votes")
    .select(["battleId", "round", "entryId", "receipt"])
    .where("battleId", "=", battleId)
    .where("userId", "=", userId)
    .orderBy("round")
    .execute();
}

/** A query for the ballots of the rounds up to this one. They name no voter, and their order gives none away. */
export const ballotsUpTo = (battleId: number, round: number) => sql`
  select receipt, round, entry_id, void_reason from votes
  where battle_id = ${battleId} and round <= ${round}
  order by receipt`;

/** A page of a battle's votes, with their voters and traces. */
export function readVotes(db: Db, battleId: number, limit: number, after = { userId: 0, round: 0 }) {
  return db
    .selectFrom("votes")
    .innerJoin("users", "users.id", "votes.userId")
    .select(["receipt", "userId", "round", "entryId", "networkHash", "deviceHash", "voidReason"])
    .select(["votes.createdAt", "users.createdAt as joinedAt"])
    .where("battleId", "=", battleId)
    .where(sql<boolean>`(user_id, round) > (${after.userId}, ${after.round})`)
    .where("users.id", ">=", after.userId)
    .orderBy("userId")
    .orderBy("round")
    .limit(limit)
    .execute();
}
