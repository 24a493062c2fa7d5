// A format is two pure functions of a stage's seeds and its stored matches: who meets next, and the standings.
import type { StageTerms, Standing } from "../../../../../contract/api/tournament-stages.ts";
import type { RoundLabel } from "../../../../../contract/stages.ts";
import type { Decision } from "../../../../../contract/tournaments.ts";

export interface Place {
  round: number;
  slot: number;
}

export type Sides = [top: number | null, bottom: number | null];

export interface StoredMatch extends Place {
  sides: Sides;
  winnerUserId: number | null;
  decision: Decision | "bye" | null;
  /** For each side, the picks, rounds or votes that decided it. */
  score: number[] | null;
}

export interface Play {
  terms: StageTerms;
  /** Top seed first. */
  field: number[];
  matches: StoredMatch[];
  /** Those who have quit or been disqualified. */
  gone: ReadonlySet<number>;
}

export interface Pairing extends Place {
  label: RoundLabel;
  /** Null while unknown, and at the bottom of a bye. */
  sides: Sides;
  isBye: boolean;
  /** Its sides are known, and have no earlier match to play. */
  isReady: boolean;
  isDecided: boolean;
  winnerUserId: number | null;
  group?: number;
  /** Winning it can win the stage. */
  isFinal?: boolean;
}

/** `isOut`: they have no match left in this stage, and can't win it. */
export type Ranked = Standing & { isOut?: boolean };

export interface Format {
  /** Every match that has been played or can be foreseen, by round. The stage ends when all are decided. */
  pairings(play: Play): Pairing[];
  /** Best first. */
  standings(play: Play): Ranked[];
}

const keyOf = ({ round, slot }: Place) => `${round}:${slot}`;

export function byPlace<Match extends Place>(matches: Match[]): (place: Place) => Match | undefined {
  const index = new Map(matches.map((match) => [keyOf(match), match]));
  return (place) => index.get(keyOf(place));
}
