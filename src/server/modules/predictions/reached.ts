import type { Tournament } from "../../../contract/api/tournaments.ts";
import { predictionPhase, type Reach } from "../../../contract/predictions.ts";

const topHolding = (place: number) => 2 ** Math.ceil(Math.log2(place));

/** The narrowest top that each entrant is sure of so far. It is all that scoring knows of a tournament's format. */
export function reachedIn(tournament: Tournament): Reach[] {
  const { matches, stages, standings } = tournament;
  const last = stages.at(-1);
  if (!last || predictionPhase(tournament) !== "locked") return [];
  if (standings.length > 0)
    return standings
      .filter(({ userId }) => last.field.includes(userId))
      .map(({ userId, place }) => ({ userId, top: topHolding(place) }));
  // With two lives, one is sure only of being above those who are already out.
  if (last.format === "double")
    return last.standings.map(({ userId, place }) => ({
      userId,
      top: topHolding(last.standings.filter((other) => other.place <= place).length),
    }));
  const tops = new Map<number, number>();
  const inLastBracket = matches.filter(({ stage, part }) => stage === stages.length - 1 && part === null);
  // They come round by round, so an entrant's last win stands.
  for (const { winnerUserId, round } of inLastBracket) {
    if (winnerUserId) tops.set(winnerUserId, 2 ** (last.rounds.length - round));
  }
  return [...tops].map(([userId, top]) => ({ userId, top }));
}
