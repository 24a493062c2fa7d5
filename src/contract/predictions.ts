// A prediction says who gets how far: into the top 8, say, or the top 1. That holds for any draw and any format.

import type { Tournament } from "./api/tournaments.ts";
import { isBeforeStart } from "./battles.ts";
import { hasNotStarted } from "./tournaments.ts";

/** Someone among the best `top` of a tournament. */
export interface Reach {
  userId: number;
  top: number;
}

export const TOPS = [1, 2, 4, 8, 16, 32, 64] as const;
export const WIDEST_TOP = 64;

/** For each entrant rightly put in this top, so that every round is worth the same in all. */
export const pointsFor = (top: number) => WIDEST_TOP / top;

/**
 * What is predicted is the last stage, if that is a bracket. As the only stage it is open until the start. After
 * other stages it waits for its field, and is open until its first match opens for voting.
 */
export function predictionPhase({
  status,
  stages,
  matches,
}: Tournament): "none" | "waiting" | "open" | "locked" {
  const last = stages.at(-1);
  if (last?.format !== "knockout" && last?.format !== "double") return "none";
  if (stages.length === 1) return hasNotStarted(status) ? "open" : "locked";
  const hasEnded = status === "completed" || status === "cancelled";
  if (last.field.length === 0) return hasEnded ? "none" : "waiting";
  // A match on stage has its battle from the draw on.
  const hasBegun = matches.some(
    ({ stage, battleStatus }) => stage === stages.length - 1 && battleStatus && !isBeforeStart(battleStatus),
  );
  return hasEnded || hasBegun ? "locked" : "open";
}
