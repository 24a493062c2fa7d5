import { sql } from "kysely";
import { TOPS } from "../../contract/predictions.ts";
import { savePrediction } from "../../server/modules/predictions/index.ts";
import type { Db } from "../../server/platform/database/index.ts";
import { PREDICTORS, VIEWERS_PICKS } from "../content/fans.ts";
import { seedOnce } from "./once.ts";
import { castId } from "./people.ts";

/** Hands the sample viewer one of the audience's votes in each battle, so that no count changes. */
export const seedPicks = (db: Db) =>
  seedOnce(db, "picks", async (tx) => {
    const userId = await castId(tx, "val");
    for (const [title, side] of Object.entries(VIEWERS_PICKS)) {
      await sql`
        update votes set user_id = ${userId} where (battle_id, id) = (
          select votes.battle_id, votes.id from votes
          join entries on entries.id = entry_id join battles on battles.id = votes.battle_id
          where title = ${title} and side = ${side} limit 1
        )`.execute(tx);
    }
  });

/** Each predictor favours a different entrant, and ranks the rest in the order of the list from there. */
export async function addPredictions(tx: Db, tournamentId: number, entrantIds: number[]): Promise<void> {
  const tops = TOPS.filter((top) => top < entrantIds.length);
  for (const [turn, name] of PREDICTORS.entries()) {
    const ranking = [...entrantIds.slice(turn), ...entrantIds.slice(0, turn)];
    const picks = ranking.flatMap((userId, place) => {
      const top = tops.find((size) => place < size);
      return top ? { userId, top } : [];
    });
    await savePrediction(tx, tournamentId, await castId(tx, name), picks);
  }
}
