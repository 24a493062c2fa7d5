// The life cycle as a pure function: given a battle and the time, what happens next?
import {
  type BattleStatus,
  type CancelReason,
  isBeforeStart,
  type Outcome,
  REVEAL_SECONDS,
  type Side,
  type Split,
} from "../../../../contract/battles.ts";
import { hasQuit } from "../../../../contract/stakes.ts";
import { decideVerdict } from "../../../../contract/verdict.ts";

interface SeatState {
  side: Side;
  ready: boolean;
  /** Set while their stream has dropped. */
  graceEndsAt: Date | null;
  forfeited: boolean;
  disqualified: boolean;
  accepted: boolean;
  disputeHoldsUntil: Date | null;
}

/** How far the search for vote rings has come. A result is `suspect` from when they decide it until it is `upheld`. */
export type Screening = "running" | "passed" | "suspect" | "upheld";

export interface BattleState {
  status: BattleStatus;
  streamed: boolean;
  onStage: boolean;
  /** An organiser is to reveal the result, and hasn't yet. */
  isWithheld: boolean;
  startsAt: Date | null;
  endsWhenEmpty: boolean;
  /** Set on an answer to a clip, whose host is its first entrant. */
  lapsesAt: Date | null;
  currentRound: number;
  totalRounds: number;
  roundEndsAt: Date | null;
  seats: SeatState[];
  /** The votes of each round that has opened. */
  splits: Split[];
  picks: Split;
  crowdIsJudge: boolean;
  screening: Screening | null;
  /** Set while rings decide the result. */
  heldUntil: Date | null;
  needsReview: boolean;
  /** The result under review. */
  provisional: (Result & { until: Date }) | null;
  awaitsBonus: boolean;
}

interface Result {
  outcome: Outcome;
  winner: Side | null;
}

export type Step =
  | { kind: "wait"; until: Date | null }
  | { kind: "schedule" }
  | { kind: "open_round"; round: number }
  | { kind: "screen" }
  | { kind: "forfeit"; sides: Side[] }
  | ({ kind: "review" } & Result)
  | ({ kind: "complete" } & Result)
  | { kind: "cancel"; reason: CancelReason };

/** Ends a battle in which one entrant or neither is left standing. */
function byDefault(standing: SeatState[], outcome: Outcome): Step {
  const [winner] = standing;
  return winner
    ? { kind: "complete", outcome, winner: winner.side }
    : { kind: "cancel", reason: "both_forfeited" };
}

/**
 * When the seats that have dropped are out of time. While both are down the later one counts for both,
 * so that an outage of the site itself makes no winner.
 */
function endOfGrace(seats: SeatState[]): Date | null {
  const times = seats.flatMap((seat) => seat.graceEndsAt?.getTime() ?? []);
  return times.length > 0 ? new Date(Math.max(...times)) : null;
}

function beforeStart(
  { status, streamed, onStage, startsAt, seats, endsWhenEmpty, lapsesAt }: BattleState,
  now: Date,
): Step {
  if (endsWhenEmpty && seats.length === 0) return { kind: "cancel", reason: lapsesAt ? "host" : "unfilled" };
  const standing = seats.filter((seat) => !seat.forfeited);
  if (standing.length < seats.length) return byDefault(standing, "walkover");
  if (onStage) return status === "open" ? { kind: "schedule" } : { kind: "wait", until: null };

  const ready = seats.filter((seat) => seat.ready);
  const isDue = startsAt !== null && startsAt <= now;
  if (ready.length === 2 && (isDue || !startsAt)) return { kind: "open_round", round: 1 };
  if (lapsesAt)
    return lapsesAt > now ? { kind: "wait", until: lapsesAt } : { kind: "cancel", reason: "lapsed" };
  if (!isDue) {
    // Those who will stream have nothing to hand in, so taking the seats is what commits them.
    const isSet = startsAt && (streamed ? seats : ready).length === 2;
    return isSet && status === "open" ? { kind: "schedule" } : { kind: "wait", until: startsAt };
  }
  if (seats.length < 2) return { kind: "cancel", reason: "unfilled" };
  const graceEndsAt = endOfGrace(seats);
  return graceEndsAt && graceEndsAt > now
    ? { kind: "wait", until: graceEndsAt }
    : byDefault(ready, "walkover");
}

/** How the battle ends if nothing more changes. */
function ending({ seats, splits, picks, crowdIsJudge }: BattleState): Step {
  const standing = seats.filter((seat) => !seat.forfeited);
  if (standing.length < 2) return byDefault(standing, "forfeit");
  const verdict = decideVerdict(splits, picks, crowdIsJudge);
  if (verdict === "no_votes") return { kind: "cancel", reason: "no_votes" };
  if (verdict === "draw") return { kind: "complete", outcome: "draw", winner: null };
  return { kind: "complete", outcome: "win", winner: verdict };
}

function whileLive(battle: BattleState, now: Date): Step {
  const { currentRound, totalRounds, roundEndsAt, seats, needsReview } = battle;
  if (seats.every((seat) => !seat.forfeited)) {
    const graceEndsAt = endOfGrace(seats);
    if (graceEndsAt && roundEndsAt && graceEndsAt < roundEndsAt) {
      const sides = seats.filter((seat) => seat.graceEndsAt).map(({ side }) => side);
      return graceEndsAt > now ? { kind: "wait", until: graceEndsAt } : { kind: "forfeit", sides };
    }
    if (roundEndsAt && roundEndsAt > now) return { kind: "wait", until: roundEndsAt };
    if (currentRound < totalRounds) return { kind: "open_round", round: currentRound + 1 };
    if (battle.screening === null) return { kind: "screen" };
    if (battle.screening === "running") return { kind: "wait", until: null };
    const revealBy = new Date((roundEndsAt?.getTime() ?? 0) + REVEAL_SECONDS * 1000);
    if (battle.isWithheld && revealBy > now) return { kind: "wait", until: revealBy };
  }
  const step = ending(battle);
  return step.kind === "complete" && needsReview ? { ...step, kind: "review" } : step;
}

/** A ruling that changes the result starts its review afresh. */
function inReview(battle: BattleState, now: Date): Step {
  const { provisional, seats, awaitsBonus } = battle;
  const step = ending(battle);
  if (step.kind !== "complete") return step;
  if (step.outcome !== provisional?.outcome || step.winner !== provisional.winner) {
    return { ...step, kind: "review" };
  }
  // No votes decide a forfeit.
  const holds = [
    step.outcome === "forfeit" ? null : battle.heldUntil,
    ...seats.map((seat) => seat.disputeHoldsUntil),
  ];
  const heldUntil = holds.find((until) => until && until > now);
  if (heldUntil) return { kind: "wait", until: heldUntil };

  const isAgreed = seats.every((seat) => seat.accepted || hasQuit(seat)) && !awaitsBonus;
  return isAgreed || provisional.until <= now ? step : { kind: "wait", until: provisional.until };
}

export function nextStep(battle: BattleState, now: Date): Step {
  if (isBeforeStart(battle.status)) return beforeStart(battle, now);
  if (battle.status === "live") return whileLive(battle, now);
  if (battle.status === "review") return inReview(battle, now);
  return { kind: "wait", until: null };
}
