import type { Tournament } from "../../../contract/api/tournaments.ts";
import type { Reach } from "../../../contract/predictions.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";

/** The narrowest top that each entrant is sure of so far. It is all that scoring knows of a tournament's format. */
export function reachedIn({ status, matches, rounds }: Tournament): Reach[] {
  if (hasNotStarted(status)) return [];
  const tops = new Map<number, number>();
  // They come round by round, so an entrant's last win stands.
  for (const { winnerUserId, round } of matches) {
    if (winnerUserId) tops.set(winnerUserId, 2 ** (rounds.length - round));
  }
  return [...tops].map(([userId, top]) => ({ userId, top }));
}
