import { sql } from "kysely";
import { t } from "../../../../contract/words.ts";
import { countRows, type PersonalData } from "../../../platform/personal-data.ts";
import { dealJob } from "./dealing.ts";
import { isDue } from "./panel.ts";

/** Scores stay, under an account's number, because others' places rest on them. Words go. */
export const judgesPersonalData: Required<Pick<PersonalData, "exportData" | "consequences" | "erase">> = {
  exportData: (_db, userId) => ({
    // Not whose they were, which a blind judge may not know.
    scoresGiven: sql`
      select tournament_id, scores, has_conflict, note, feedback from qualifier_cards
      where judge_id = ${userId} and not ${isDue} order by tournament_id, id`,
    scoresReceived: sql`
      select tournament_id, scores, case when is_feedback_removed then '' else feedback end as feedback
      from qualifier_cards join qualifier_records using (tournament_id)
      where user_id = ${userId} and scores is not null order by tournament_id, id`,
  }),

  async consequences(db, userId) {
    const count = await countRows(db, sql`qualifier_cards where judge_id = ${userId} and scores is not null`);
    if (!count) return [];
    return [
      t(
        "The scores that you gave to {count, plural, one {# entry} other {# entries}} stay counted, without your name. Your notes and feedback are erased.",
        { count },
      ),
    ];
  },

  async erase(tx, userId) {
    const unscored = await tx
      .deleteFrom("qualifierCards")
      .where("scores", "is", null)
      .where((eb) => eb.or({ judgeId: userId, userId }))
      .returning("tournamentId")
      .execute();
    await tx
      .updateTable("qualifierCards")
      .set({ note: "", feedback: "" })
      .where((eb) => eb.or({ judgeId: userId, userId }))
      .execute();
    for (const tournamentId of new Set(unscored.map((card) => card.tournamentId)))
      await dealJob.queue(tx, { tournamentId });
  },
};
