// How a qualifier stands, for one reader.
import type { Qualifier } from "../../../contract/api/qualifiers-views.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { word } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { titleOf } from "../../platform/titles.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadTournament, mayOrganise, type TournamentState } from "../tournaments/index.ts";
import { countVoidedVoters } from "./crowd/picks.ts";
import { viewCrowdProgress } from "./crowd/progress.ts";
import { isJudging, isRanked, qualifierOf } from "./field.ts";
import { mayBrowse } from "./gallery.ts";
import { viewJudges } from "./judges/organising.ts";
import { loadShares } from "./judges/panel.ts";
import { rankerOf } from "./rankers.ts";
import { viewPlaces } from "./ranking.ts";
import { loadHead } from "./record.ts";
import { mayRule } from "./review/referees.ts";
import { heldUntilOf } from "./review/screening.ts";

function phaseOf(tournament: TournamentState): Qualifier["phase"] {
  if (hasNotStarted(tournament.status)) return "entering";
  if (isJudging(tournament)) return "judging";
  if (isRanked(tournament)) return "ranked";
  return tournament.endedAt ? "cancelled" : "ranking";
}

async function viewOwnPlace(db: Db, tournament: TournamentState, userId: number) {
  if (!qualifierOf(tournament).field.includes(userId)) return null;
  const head = await loadHead(db, tournament.id);
  const [place = null] = await viewPlaces(
    db,
    head,
    head.ranking.filter((row) => row.userId === userId),
  );
  return place;
}

async function viewOwnDesk(db: Db, tournament: TournamentState, userId: number) {
  if (!tournament.qualifierJudgeIds.includes(userId)) return null;
  return (await loadShares(db, tournament)).find(({ judgeId }) => judgeId === userId) ?? null;
}

export async function viewQualifier(db: Db, id: number, viewer: Viewer | null): Promise<Qualifier> {
  const tournament = await loadTournament(db, id);
  const { rankedBy, criteria, cut, field, schedule = [] } = qualifierOf(tournament);
  const [phase, ranker] = [phaseOf(tournament), rankerOf(tournament)];
  const showsProgress = phase === "judging" && mayOrganise(tournament, viewer);
  return {
    title: titleOf(tournament),
    phase,
    rankedBy,
    criteria,
    cut,
    tieBreaks: Object.entries(ranker.method.tieBreaks).map(([code, text]) => ({
      code,
      text: word(text),
    })),
    entries:
      phase === "ranked"
        ? field.length
        : tournament.members.filter(({ state }) => state === "entered").length,
    entriesCloseAt: schedule[0] ?? null,
    closesAt: schedule[1] ?? null,
    heldUntil: (await heldUntilOf(db, tournament))?.toISOString() ?? null,
    voidedVoters: await countVoidedVoters(db, id),
    mayRule: rankedBy === "crowd" && phase !== "entering" && (await mayRule(db, tournament, viewer)),
    mayBrowse: mayBrowse(tournament, viewer),
    myDesk: viewer && (await viewOwnDesk(db, tournament, viewer.id)),
    myPlace: viewer && phase === "ranked" ? await viewOwnPlace(db, tournament, viewer.id) : null,
    progress: showsProgress
      ? {
          unjudged: await ranker.countUnjudged(db, tournament),
          judges: await viewJudges(db, tournament),
          crowd: rankedBy === "crowd" ? await viewCrowdProgress(db, id) : null,
        }
      : null,
  };
}
