// Questions about a bracket.
import type { Entrant, Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";

export const findEntrant = ({ entrants }: Tournament, userId?: number | null) =>
  entrants.find(({ user }) => user.id === userId);

export const hasDroppedOut = ({ state }: Entrant) => state === "left" || state === "removed";

export const matchesIn = ({ matches }: Tournament, round: number) =>
  matches.filter((match) => match.round === round);

export const latestMatchOf = ({ matches }: Tournament, userId: number) =>
  matches.findLast(({ userIds }) => userIds.includes(userId));

/** The first round with a match to settle, or else the final. */
export const currentRound = ({ matches, rounds }: Tournament) =>
  matches.find(({ winnerUserId }) => !winnerUserId)?.round ?? rounds.length;

/** What stands in for a side that has nobody: "Winner of semi-final 2", "Winner of round of 16, match 3". */
export function sourceOf(tournament: Tournament, { decision, round, slot }: Match, side: number): string {
  if (decision === "bye") return t("No opponent");
  const number = slot * 2 + side + 1;
  const players = 2 ** (tournament.rounds.length - round + 2);
  if (players === 4) return t("Winner of semi-final {number}", { number });
  if (players === 8) return t("Winner of quarter-final {number}", { number });
  return t("Winner of round of {players}, match {number}", { players, number });
}

export function isNamed({ user }: Entrant, search: string): boolean {
  return `${user.displayName} @${user.username}`.toLowerCase().includes(search.trim().toLowerCase());
}
