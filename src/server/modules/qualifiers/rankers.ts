import type { RankedBy } from "../../../contract/qualifiers/method.ts";
import { defineQualifierJudging, type TournamentState } from "../tournaments/index.ts";
import { qualifierOf } from "./field.ts";
import { judgesRanker } from "./judges/ranker.ts";
import type { Ranker } from "./ranker.ts";

const RANKERS: Partial<Record<RankedBy, Ranker>> = { judges: judgesRanker };

export const rankerOf = (tournament: TournamentState) => RANKERS[qualifierOf(tournament).rankedBy];

defineQualifierJudging({
  countUnjudged: async (db, tournament) => (await rankerOf(tournament)?.countUnjudged(db, tournament)) ?? 0,
});
