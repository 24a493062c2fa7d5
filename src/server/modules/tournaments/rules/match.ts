// What happens next in a match whose two sides are known.
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { hasQuit } from "../../../../contract/stakes.ts";
import type { Decision } from "../../../../contract/tournaments.ts";
import { DAY_MS } from "../../../../contract/units.ts";

export interface Side {
  userId: number;
  hasClip: boolean;
  hasForfeited: boolean;
  isSuspended: boolean;
}

export interface Timing {
  startsAt: Date;
  remindAt: Date;
  clipsDueAt: Date;
}

export type MatchStep =
  | { kind: "wait"; until: Date | null }
  | { kind: "play" }
  | { kind: "replay" }
  | { kind: "ask_organiser" }
  /** Where neither side may win, `winner` only holds the place in the bracket. */
  | { kind: "decide"; winner: Side; decision: Decision };

/** The higher seed first. */
type Sides = [Side, Side];

/** Whoever has quit beats nobody, and nor does anyone who is suspended when the match is decided. */
export const mayWin = ({ hasForfeited, isSuspended }: Side) => !hasForfeited && !isSuspended;

/** However late a round runs, nobody has less than `clipSeconds` to answer a pairing. */
export function timeMatch(pairedAt: Date, scheduled: string | null, clipSeconds: number): Timing {
  const paired = pairedAt.getTime();
  const start = Math.max(paired, scheduled ? Date.parse(scheduled) : 0);
  const due = Math.max(start, paired + clipSeconds * 1000);
  const notice = Math.min(DAY_MS, (due - paired) / 2);
  return { startsAt: new Date(start), remindAt: new Date(due - notice), clipsDueAt: new Date(due) };
}

/** The pairing time to count from under a new schedule, so that an earlier round never springs a deadline on anyone. */
export function restartClipTime(clipsDueAt: Date, clipSeconds: number, now: Date): Date {
  return new Date(Math.min(now.getTime(), clipsDueAt.getTime() - clipSeconds * 1000));
}

export type Decided = Extract<MatchStep, { kind: "decide" }>;

const decide = (winner: Side, decision: Decision): Decided => ({ kind: "decide", winner, decision });

/** A double forfeit goes to the higher seed, of those with the best claim to be still in. */
function byDoubleForfeit(sides: Sides): Decided {
  return decide(sides.find(mayWin) ?? sides.find((side) => !side.hasForfeited) ?? sides[0], "both_forfeited");
}

/** Gives a match that was played to `winner`, unless they may not win it. */
function award(sides: Sides, winner: Side, decision: Decision): Decided {
  if (mayWin(winner) && !sides.some((side) => side.hasForfeited)) return decide(winner, decision);
  const standing = sides.find(mayWin);
  return standing ? decide(standing, "forfeit") : byDoubleForfeit(sides);
}

export const bySeed = (sides: Sides) => award(sides, sides[0], "no_votes");

export function beforeBattle(sides: Sides, timing: Timing, now: Date): MatchStep {
  const [first, second] = sides.filter((side) => !side.hasForfeited);
  if (!first) return byDoubleForfeit(sides);
  if (!second && mayWin(first)) return decide(first, "walkover");

  const [ready, alsoReady] = sides.filter((side) => side.hasClip && mayWin(side));
  if (alsoReady) return timing.startsAt <= now ? { kind: "play" } : { kind: "wait", until: timing.startsAt };
  if (timing.clipsDueAt <= now) return ready ? decide(ready, "walkover") : byDoubleForfeit(sides);
  return { kind: "wait", until: timing.remindAt > now ? timing.remindAt : timing.clipsDueAt };
}

/** A match on stage needs no clip and waits for no time: an organiser opens it. */
export function beforeStage(sides: Sides, timing: Timing, now: Date): MatchStep {
  const present = (side: Side) => ({ ...side, hasClip: true });
  return beforeBattle([present(sides[0]), present(sides[1])], { ...timing, startsAt: now }, now);
}

/** Forfeiting a match's battle is quitting too. A moderator who cancels it undoes only a disqualification. */
export function withForfeit(side: Side, { entries, cancelReason }: Battle): Side {
  const entry = entries.find(({ userId }) => userId === side.userId);
  const isOut = entry && (cancelReason === "moderator" ? hasQuit(entry) : entry.forfeited);
  return isOut ? { ...side, hasForfeited: true } : side;
}

export function afterBattle(
  battle: Battle,
  [higher, lower]: Sides,
  seedDecidesAt: Date | null,
  now: Date,
): MatchStep {
  const { status, outcome, cancelReason, entries, winnerEntryId, endTime } = battle;
  const sides: Sides = [withForfeit(higher, battle), withForfeit(lower, battle)];
  if (status === "completed" && outcome) {
    const winnerId = entries.find(({ id }) => id === winnerEntryId)?.userId;
    return award(sides, sides.find(({ userId }) => userId === winnerId) ?? sides[0], outcome);
  }
  if (status === "cancelled") {
    if (sides.some((side) => side.hasForfeited)) return award(sides, sides[0], "forfeit");
    if (cancelReason !== "no_votes") return { kind: "replay" };
    if (!seedDecidesAt) return { kind: "ask_organiser" };
    return seedDecidesAt <= now ? bySeed(sides) : { kind: "wait", until: seedDecidesAt };
  }
  // A window's end announces nothing, so the bracket looks again just after it.
  const until = status === "live" && endTime ? new Date(Date.parse(endTime) + 2_000) : null;
  return { kind: "wait", until: until && until > now ? until : null };
}
