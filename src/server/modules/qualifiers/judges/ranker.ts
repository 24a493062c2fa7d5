import { byJudges, type JudgesEvidence } from "../../../../contract/qualifiers/by-judges.ts";
import { qualifierOf, runningIds } from "../field.ts";
import type { Ranker } from "../ranker.ts";
import { activeJudgeIds } from "./panel.ts";

export const judgesRanker: Ranker<JudgesEvidence> = {
  method: byJudges,

  async loadEvidence(db, tournament) {
    const cards = await db
      .selectFrom("qualifierCards")
      .select(["judgeId", "userId", "scores"])
      .where("tournamentId", "=", tournament.id)
      .where("scores", "is not", null)
      .$narrowType<{ scores: number[] }>()
      .orderBy("userId")
      .orderBy("judgeId")
      .execute();
    return { criteria: qualifierOf(tournament).criteria, cards };
  },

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
