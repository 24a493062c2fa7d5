import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { byJudges, type JudgesEvidence } from "../../../../contract/qualifiers/by-judges.ts";
import type { Db } from "../../../platform/database/index.ts";
import { qualifierOf, runningIds } from "../field.ts";
import type { Ranker } from "../ranker.ts";
import { activeJudgeIds } from "./panel.ts";
import { CARDS_AT_ONCE, rankCards } from "./sums.ts";

async function loadCards(db: Db, tournamentId: number): Promise<JudgesEvidence["cards"]> {
  // As text, which `pg` hands over as it arrives, and which no plugin searches for keys to rename.
  const { rows } = await sql<{ cards: string }>`
    select json_agg(json_build_object('judgeId', judge_id, 'scores', scores, 'userId', user_id) order by judge_id)::text as cards
    from qualifier_cards where tournament_id = ${tournamentId} and scores is not null
    group by user_id order by user_id`.execute(db);
  const cards: JudgesEvidence["cards"] = [];
  let restedAt = 0;
  for (const row of rows) {
    if (cards.push(...JSON.parse(row.cards)) - restedAt < CARDS_AT_ONCE) continue;
    restedAt = cards.length;
    await setImmediate();
  }
  return cards;
}

export const judgesRanker: Ranker<JudgesEvidence> = {
  method: byJudges,

  async loadEvidence(db, tournament) {
    const criteria = qualifierOf(tournament).criteria.map(({ name, weight }) => ({ name, weight }));
    return { cards: await loadCards(db, tournament.id), criteria };
  },
  rank: rankCards,
  // Its keys are written in order, so the text is canonical as it stands.
  serialise: async (evidence) => JSON.stringify(evidence),

  /** It doesn't wait for an entry in which the whole panel has an interest, unless nothing has a score. */
  async countUnjudged(db, tournament) {
    const entries = await db
      .selectFrom("qualifierCards")
      .select((eb) => [
        "userId",
        eb.fn.count<number>("scores").as("scored"),
        eb.fn
          .agg<number[] | null>("array_agg", ["judgeId"])
          .filterWhere("hasConflict", "=", true)
          .as("barred"),
      ])
      .where("tournamentId", "=", tournament.id)
      .groupBy("userId")
      .execute();
    const byEntrant = new Map(entries.map((entry) => [entry.userId, entry]));
    const [running, panel] = [runningIds(tournament), await activeJudgeIds(db, tournament)];
    const unscored = running.filter((userId) => !byEntrant.get(userId)?.scored);
    if (unscored.length === running.length) return unscored.length;
    const isBarredToAll = (userId: number) =>
      panel.length > 0 && panel.every((judgeId) => byEntrant.get(userId)?.barred?.includes(judgeId));
    return unscored.filter((userId) => !isBarredToAll(userId)).length;
  },
};
