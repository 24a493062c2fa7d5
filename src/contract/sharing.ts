import type { Battle } from "./api/battle-shapes.ts";
import type { Tournament } from "./api/tournaments.ts";
import { givesCrown, isBeforeStart } from "./battles.ts";

export const CONTEST_KINDS = ["battle", "tournament"] as const;
export type ContestKind = (typeof CONTEST_KINDS)[number];

/** Of the videos that are made of battles. */
export const VIDEO_LIMITS = {
  /** Of all its clips together. Each is cut to an equal share. */
  clipSeconds: 120,
  /** How many may wait to be made. Guests fill only the first half, so that a winner finds room. */
  waiting: 20,
  kept: 100,
  keptHours: 72,
  /** How long after a failure it is tried again. */
  restMinutes: 10,
};

/** The winner, once nothing is provisional. An organiser's correction outranks the count. */
export function settledWinner({ status, overruled, winnerEntryId, entries }: Battle) {
  const id = overruled ? overruled.winnerEntryId : status === "completed" && winnerEntryId;
  return entries.find((entry) => entry.id === id);
}

export const maySeekVotes = ({ status, isActive, entries }: Battle, userId: number) =>
  (isActive || isBeforeStart(status)) && entries.some((entry) => entry.userId === userId && !entry.forfeited);

export const isStillIn = ({ status, entrants }: Tournament, userId: number) =>
  status !== "completed" &&
  status !== "cancelled" &&
  entrants.some(({ user, state, isOut }) => user.id === userId && state === "entered" && !isOut);

/** Only a win that earned a crown shows one. */
export const prizeSticker = (battle: Battle) =>
  givesCrown(battle) && !battle.overruled ? "crown" : "trophy";

/** Of the matches that they won, the last that was a battle. */
export function lastBattleOf({ matches }: Tournament, userId: number): number | null {
  const won = matches.flatMap(({ battleId, winnerUserId }) => (winnerUserId === userId && battleId) || []);
  return won.length > 0 ? Math.max(...won) : null;
}
