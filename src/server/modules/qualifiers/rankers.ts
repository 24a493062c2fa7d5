import type { RankedBy } from "../../../contract/qualifiers/method.ts";
import { defineQualifierJudging, type TournamentState } from "../tournaments/index.ts";
import { crowdRanker } from "./crowd/ranker.ts";
import { qualifierOf } from "./field.ts";
import { judgesRanker } from "./judges/ranker.ts";
import type { Ranker } from "./ranker.ts";

const RANKERS: Record<RankedBy, Ranker> = { judges: judgesRanker, crowd: crowdRanker };

export const rankerOf = (tournament: TournamentState) => RANKERS[qualifierOf(tournament).rankedBy];

defineQualifierJudging({
  countUnjudged: (db, tournament) => rankerOf(tournament).countUnjudged(db, tournament),
});
