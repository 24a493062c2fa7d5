import type { Tournament } from "../../../contract/api/tournaments.ts";
import type { Reach } from "../../../contract/predictions.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";

/** The narrowest top that each entrant is sure of so far. It is all that scoring knows of a tournament's format. */
export function reachedIn({ status, matches, rounds, formats, standings }: Tournament): Reach[] {
  if (hasNotStarted(status)) return [];
  if (standings.length > 0)
    return standings.map(({ userId, place }) => ({ userId, top: 2 ** Math.ceil(Math.log2(place)) }));
  const tops = new Map<number, number>();
  const inLastBracket = matches.filter(({ stage, part }) => stage === formats.length - 1 && part === null);
  // They come round by round, so an entrant's last win stands.
  for (const { winnerUserId, round } of inLastBracket) {
    if (winnerUserId) tops.set(winnerUserId, 2 ** (rounds.length - round));
  }
  return [...tops].map(([userId, top]) => ({ userId, top }));
}
