// Questions about entrants and their matches.
import type { Entrant, Match, Tournament } from "../../../../contract/api/tournaments.ts";

export const findEntrant = ({ entrants }: Tournament, userId?: number | null) =>
  entrants.find(({ user }) => user.id === userId);

/** The entrant in whose crew someone is. */
export const findCaptain = ({ entrants }: Tournament, userId?: number) =>
  entrants.find(({ crew }) => crew.some(({ id }) => id === userId));

/** The id under which someone's matches are listed: their own, or that of whoever entered their crew. */
export const sideIdOf = (tournament: Tournament, userId?: number) =>
  findCaptain(tournament, userId)?.user.id ?? userId ?? 0;

export const hasDroppedOut = ({ state }: Entrant) => state === "left" || state === "removed";

/** A drawn match has no winner, and a bye is known before it is known who gets it. */
export const isDecided = ({ decision, userIds }: Match) => decision !== null && userIds.length > 0;

export const matchesOf = ({ matches }: { matches: Match[] }, userId: number) =>
  matches.filter(({ userIds }) => userIds.includes(userId));

export const nextMatchOf = (tournament: Tournament, userId: number) =>
  matchesOf(tournament, userId).find((match) => !isDecided(match));

/** In that match's stage. Zero for someone who isn't in it. */
export const seedIn = ({ stages }: Tournament, { stage }: Pick<Match, "stage">, userId: number) =>
  (stages[stage]?.field.indexOf(userId) ?? -1) + 1;

export const roundOf = ({ stages }: Tournament, { stage, round }: Match) => stages[stage]?.rounds[round - 1];

export const keyOf = ({ stage, round, slot }: Match) => `${stage}-${round}-${slot}`;
