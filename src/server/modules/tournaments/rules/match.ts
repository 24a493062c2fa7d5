// What happens next in a match whose two sides are known.
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Decision } from "../../../../contract/tournaments.ts";
import { DAY_MS } from "../../../../contract/units.ts";

export interface Side {
  userId: number;
  hasClip: boolean;
  hasForfeited: boolean;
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
  | { kind: "decide"; winnerUserId: number; decision: Decision };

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

function byDefault(standing: Side[], higher: Side): MatchStep {
  const [winner] = standing;
  return {
    kind: "decide",
    winnerUserId: (winner ?? higher).userId,
    decision: winner ? "walkover" : "both_forfeited",
  };
}

export function beforeBattle([higher, lower]: [Side, Side], timing: Timing, now: Date): MatchStep {
  const standing = [higher, lower].filter((side) => !side.hasForfeited);
  if (standing.length < 2) return byDefault(standing, higher);

  const ready = standing.filter((side) => side.hasClip);
  if (ready.length === 2)
    return timing.startsAt <= now ? { kind: "play" } : { kind: "wait", until: timing.startsAt };
  if (timing.clipsDueAt <= now) return byDefault(ready, higher);
  return { kind: "wait", until: timing.remindAt > now ? timing.remindAt : timing.clipsDueAt };
}

export function afterBattle(battle: Battle, higher: Side, now: Date): MatchStep {
  const { status, outcome, cancelReason, entries, winnerEntryId, endTime } = battle;
  if (status === "completed" && outcome) {
    const winner = entries.find(({ id }) => id === winnerEntryId) ?? higher;
    return { kind: "decide", winnerUserId: winner.userId, decision: outcome };
  }
  if (cancelReason === "no_votes" || cancelReason === "both_forfeited") {
    return { kind: "decide", winnerUserId: higher.userId, decision: cancelReason };
  }
  if (status === "cancelled") return { kind: "replay" };
  // Going into review announces nothing, so the bracket looks again just after voting is due to end.
  const until = status === "live" && endTime ? new Date(Date.parse(endTime) + 2_000) : null;
  return { kind: "wait", until: until && until > now ? until : null };
}
