// What one battle, and the time between battles, do to a creator's standing.
import type { RatedResult } from "../../../../contract/ratings.ts";
import { DAY_MS } from "../../../../contract/units.ts";
import { deviationAfter, periodsUntil, rate, type Skill, UNRATED } from "./glicko.ts";

const PERIOD_MS = 7 * DAY_MS;

/** A rating is provisional above this deviation. bench/provisional.ts shows why. */
const PROVISIONAL_DEVIATION = 160;

export const REMATCH_DAYS = 90;
const MEETING_WEIGHTS = [1, 0.5, 0.25];

/** How much a battle counts, given how often the pair has met in the last `REMATCH_DAYS`. */
export const weightAfter = (meetings: number) => MEETING_WEIGHTS[meetings] ?? 0;

const SCORES: Record<RatedResult, number> = { win: 1, draw: 0.5, loss: 0 };

export interface Standing extends Skill {
  wins: number;
  losses: number;
  draws: number;
  ratedAt: Date;
  settledUntil: Date | null;
}

export function newcomer(at: Date): Standing {
  return { ...UNRATED, wins: 0, losses: 0, draws: 0, ratedAt: at, settledUntil: null };
}

const idlePeriods = ({ ratedAt }: Standing, at: Date) =>
  Math.max(0, at.getTime() - ratedAt.getTime()) / PERIOD_MS;

export const deviationAt = (standing: Standing, at: Date) =>
  deviationAfter(standing, idlePeriods(standing, at));

interface Meeting {
  opponent: Standing;
  result: RatedResult;
  weight: number;
  at: Date;
}

export function afterBattle(player: Standing, { opponent, result, weight, at }: Meeting): Standing {
  const rival = { rating: opponent.rating, deviation: deviationAt(opponent, at) };
  const skill = rate(player, [{ opponent: rival, score: SCORES[result], weight }], idlePeriods(player, at));
  const ratedAt = at > player.ratedAt ? at : player.ratedAt;
  const settledMs = periodsUntil(skill, PROVISIONAL_DEVIATION) * PERIOD_MS;
  return {
    ...skill,
    wins: player.wins + Number(result === "win"),
    losses: player.losses + Number(result === "loss"),
    draws: player.draws + Number(result === "draw"),
    ratedAt,
    settledUntil: settledMs > 0 ? new Date(ratedAt.getTime() + settledMs) : null,
  };
}
