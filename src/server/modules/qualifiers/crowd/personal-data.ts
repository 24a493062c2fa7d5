import { sql } from "kysely";
import { t } from "../../../../contract/words.ts";
import { countRows, type PersonalData } from "../../../platform/personal-data.ts";
import { NO_TRACES } from "../../battles/index.ts";
import { loserId, voidReason } from "./picks.ts";

/** Picks stay, under an account's number, because others' places rest on them. */
export const crowdPersonalData: Required<Pick<PersonalData, "exportData" | "consequences" | "erase">> = {
  exportData: (_db, userId) => ({
    pairsJudged: sql`
      select tournament_id, winner_id, ${loserId} as loser_id, receipt, ${voidReason} as void_reason, answered_at
      from qualifier_pairs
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
