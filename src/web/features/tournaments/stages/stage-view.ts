// One stage with its own matches, which is all that a bracket or a table needs.

import type { Stage } from "../../../../contract/api/tournament-stages.ts";
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { isThrough } from "../../../../contract/stages.ts";
import { isDecided } from "../bracket/matches.ts";

export interface StageView extends Stage {
  tournament: Tournament;
  index: number;
  isLast: boolean;
  matches: Match[];
}

export type Round = Stage["rounds"][number];

export const stagesOf = (tournament: Tournament): StageView[] =>
  tournament.stages.map((stage, index) => ({
    ...stage,
    tournament,
    index,
    isLast: index === tournament.stages.length - 1,
    matches: tournament.matches.filter((match) => match.stage === index),
  }));

export const allRoundsOf = ({ stages }: Tournament) => stages.flatMap(({ rounds }) => rounds);

export const currentStageOf = (tournament: Tournament) => stagesOf(tournament)[tournament.currentStage];

export const matchesIn = ({ matches }: StageView, round: number) =>
  matches.filter((match) => match.round === round);

/** Of these rounds, the first with a match to settle, or else the last that had one. */
export function currentRound<Of extends Round>(stage: StageView, rounds: Of[]): Of | undefined {
  const drawn = rounds.filter(({ number }) => matchesIn(stage, number).length > 0);
  return drawn.find(({ number }) => !matchesIn(stage, number).every(isDecided)) ?? drawn.at(-1) ?? rounds[0];
}

/** When entries close and judging ends, if it opens with a qualifier. */
export function qualifierOf({ stages: [first] }: Tournament) {
  if (first?.format !== "qualifier") return null;
  const [entriesCloseAt = null, judgingEndsAt = null] = first.rounds.map(({ startsAt }) => startsAt);
  return { ...first, entriesCloseAt, judgingEndsAt };
}

export const isAboveCut = ({ tournament, index, advance = 0 }: StageView, userId: number, place: number) =>
  isThrough({ userId, place }, advance, tournament.stages[index + 1]);
