import { sql } from "kysely";
import { INTEGRITY_LIMITS } from "../../../../contract/integrity.ts";
import { t } from "../../../../contract/words.ts";
import { type Db, secondsFromNow } from "../../../platform/database/index.ts";
import { countRows, type PersonalData } from "../../../platform/personal-data.ts";
import { NO_TRACES } from "../../battles/index.ts";
import { loserId } from "./picks.ts";

/** Picks stay, under an account's number, because others' places rest on them. */
export const crowdPersonalData: Required<Pick<PersonalData, "exportData" | "consequences" | "erase">> = {
  exportData: (_db, userId) => ({
    pairsJudged: sql`
      select tournament_id, winner_id, ${loserId} as loser_id, receipt, answered_at from qualifier_pairs
      where voter_id = ${userId} and winner_id is not null order by tournament_id, turn`,
  }),

  async consequences(db, userId) {
    const count = await countRows(
      db,
      sql`qualifier_pairs where voter_id = ${userId} and winner_id is not null`,
    );
    if (!count) return [];
    return [
      t(
        "{count, plural, one {The pair that you judged stays} other {The # pairs that you judged stay}} counted, without your name.",
        { count },
      ),
    ];
  },

  async erase(tx, voterId) {
    await tx
      .deleteFrom("qualifierPairs")
      .where("voterId", "=", voterId)
      .where("winnerId", "is", null)
      .execute();
    await tx.updateTable("qualifierPairs").set(NO_TRACES).where("voterId", "=", voterId).execute();
  },
};

/** As with its matches' votes, the time runs from the end of the whole tournament. */
export async function sweepPairTraces(db: Db): Promise<void> {
  const due = await db
    .selectFrom("tracedQualifiers")
    .innerJoin("tournaments", "id", "tournamentId")
    .select("id")
    .where("endedAt", "<=", secondsFromNow(-INTEGRITY_LIMITS.keptDays * 24 * 60 * 60))
    .execute();
  for (const { id } of due) {
    await db.updateTable("qualifierPairs").set(NO_TRACES).where("tournamentId", "=", id).execute();
    await db.deleteFrom("tracedQualifiers").where("tournamentId", "=", id).execute();
  }
}
