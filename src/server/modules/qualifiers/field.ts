// A tournament's qualifier, and who is in it.
import type { Absence } from "../../../contract/qualifiers/limits.ts";
import { msg } from "../../../contract/words.ts";
import { conflict } from "../../platform/errors.ts";
import type { TournamentState } from "../tournaments/index.ts";

type Member = TournamentState["members"][number];

export const noQualifier = () => conflict("no_qualifier", msg("This tournament has no qualifier."));

export function qualifierOf({ stages: [stage] }: TournamentState) {
  if (stage?.terms.format !== "qualifier") throw noQualifier();
  const { rankedBy = "crowd", criteria = [], advance = null } = stage.terms;
  return { ...stage.terms, rankedBy, criteria, cut: advance, field: stage.field, closedAt: stage.closedAt };
}

function absenceOf({ expulsion, hasForfeited, isSuspended }: Member): Absence | null {
  if (hasForfeited) return expulsion ? "removed" : "withdrew";
  return isSuspended ? "suspended" : null;
}

/** Everyone who was in it when entries closed, in order of entry. */
export function entrantsOf(tournament: TournamentState) {
  const field = new Set(qualifierOf(tournament).field);
  return tournament.members
    .filter(({ userId }) => field.has(userId))
    .sort((a, b) => a.arrival - b.arrival)
    .map((member) => ({ userId: member.userId, left: absenceOf(member) }));
}

/** Those of them who can still go through. */
export const runningIds = (tournament: TournamentState) =>
  entrantsOf(tournament).flatMap(({ userId, left }) => (left ? [] : userId));

export function assertByCrowd(tournament: TournamentState): void {
  if (qualifierOf(tournament).rankedBy !== "crowd")
    throw conflict("no_picks", msg("Judges rank this qualifier, so it has no picks."));
}

export const awaitsRanking = ({ endedAt, currentStage }: TournamentState) => !endedAt && currentStage === 0;

export const isRanked = ({ stages }: TournamentState) => Boolean(stages[0]?.standings.length);

export const isJudging = ({ status, stage }: TournamentState) =>
  status === "running" && stage.terms.format === "qualifier" && !stage.closedAt;
