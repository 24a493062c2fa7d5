// The judges of a qualifier, and how far each has got.
import { sql } from "kysely";
import { anyOf, type Db } from "../../../platform/database/index.ts";
import type { TournamentState } from "../../tournaments/index.ts";

/** Those who can still judge. A deleted account has already left the panel. */
export async function activeJudgeIds(db: Db, { qualifierJudgeIds }: TournamentState): Promise<number[]> {
  const rows = await db
    .selectFrom("users")
    .select("id")
    .where("id", "=", anyOf(qualifierJudgeIds))
    .where("suspendedAt", "is", null)
    .orderBy("id")
    .execute();
  return rows.map(({ id }) => id);
}

/** The cards of the entries that are still in the running. */
export const liveCards = (db: Db, tournamentId: number) =>
  db
    .selectFrom("qualifierCards as card")
    .innerJoin("tournamentEntrants as entrant", (join) =>
      join
        .onRef("entrant.tournamentId", "=", "card.tournamentId")
        .onRef("entrant.userId", "=", "card.userId"),
    )
    .innerJoin("users", "users.id", "card.userId")
    .where("card.tournamentId", "=", tournamentId)
    .where("entrant.state", "=", "entered")
    .where("users.suspendedAt", "is", null);

export const isDue = sql<boolean>`(scores is null and not has_conflict)`;

export async function loadShares(db: Db, { id, qualifierJudgeIds }: TournamentState) {
  const rows = await liveCards(db, id)
    .select(({ fn }) => [
      "judgeId",
      fn.countAll<number>().as("total"),
      fn.countAll<number>().filterWhere(isDue).as("due"),
      fn.countAll<number>().filterWhere(isDue).filterWhere("isHandedOver", "=", false).as("kept"),
    ])
    .groupBy("judgeId")
    .execute();
  return qualifierJudgeIds.map((judgeId) => {
    const { total = 0, due = 0, kept = 0 } = rows.find((row) => row.judgeId === judgeId) ?? {};
    return { judgeId, total, done: total - due, kept };
  });
}
