// Single votes, for the modules that publish and audit them. Each caller decides who may see what it reads.

import { sql } from "kysely";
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

/** A page of a battle's votes, with their voters and traces. A guest has no `userId` or `joinedAt`. */
export function readVotes(db: Db, battleId: number, limit: number, afterId = 0) {
  return db
    .selectFrom("votes")
    .select([
      "id",
      "receipt",
      "userId",
      "round",
      "entryId",
      "networkHash",
      "deviceHash",
      "voidReason",
      "createdAt",
    ])
    .select(sql<Date | null>`(select created_at from users where users.id = user_id)`.as("joinedAt"))
    .where("battleId", "=", battleId)
    .where("id", ">", afterId)
    .orderBy("id")
    .limit(limit)
    .execute();
}
