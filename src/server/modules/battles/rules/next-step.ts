// The life cycle as a pure function: given a battle and the time, what happens next?
import {
  type BattleStatus,
  type CancelReason,
  isBeforeStart,
  type Outcome,
  type Side,
  type Split,
} from "../../../../contract/battles.ts";
import { decideVerdict } from "./outcome.ts";

export interface BattleState {
  status: BattleStatus;
  startsAt: Date | null;
  currentRound: number;
  totalRounds: number;
  roundEndsAt: Date | null;
  seats: { side: Side; ready: boolean; forfeited: boolean }[];
  /** The votes of each round that has opened. */
  splits: Split[];
}

export type Step =
  | { kind: "wait"; until: Date | null }
  | { kind: "schedule" }
  | { kind: "open_round"; round: number }
  | { kind: "complete"; outcome: Outcome; winner: Side | null }
  | { kind: "cancel"; reason: CancelReason };

/** Ends a battle in which one entrant or neither is left standing. */
function byDefault(standing: BattleState["seats"], outcome: Outcome): Step {
  const [winner] = standing;
  return winner
    ? { kind: "complete", outcome, winner: winner.side }
    : { kind: "cancel", reason: "both_forfeited" };
}

function beforeStart({ status, startsAt, seats }: BattleState, now: Date): Step {
  const standing = seats.filter((seat) => !seat.forfeited);
  if (standing.length < seats.length) return byDefault(standing, "walkover");

  const ready = seats.filter((seat) => seat.ready);
  const isDue = startsAt !== null && startsAt <= now;
  if (ready.length === 2) {
    if (isDue || !startsAt) return { kind: "open_round", round: 1 };
    return status === "open" ? { kind: "schedule" } : { kind: "wait", until: startsAt };
  }
  if (!isDue) return { kind: "wait", until: startsAt };
  return seats.length < 2 ? { kind: "cancel", reason: "unfilled" } : byDefault(ready, "walkover");
}

function whileLive({ currentRound, totalRounds, roundEndsAt, seats, splits }: BattleState, now: Date): Step {
  const standing = seats.filter((seat) => !seat.forfeited);
  if (standing.length < 2) return byDefault(standing, "forfeit");
  if (roundEndsAt && roundEndsAt > now) return { kind: "wait", until: roundEndsAt };
  if (currentRound < totalRounds) return { kind: "open_round", round: currentRound + 1 };

  const verdict = decideVerdict(splits);
  if (verdict === "no_votes") return { kind: "cancel", reason: "no_votes" };
  if (verdict === "draw") return { kind: "complete", outcome: "draw", winner: null };
  return { kind: "complete", outcome: "win", winner: verdict };
}

export function nextStep(battle: BattleState, now: Date): Step {
  if (isBeforeStart(battle.status)) return beforeStart(battle, now);
  if (battle.status === "live") return whileLive(battle, now);
  return { kind: "wait", until: null };
}
