import { hasRole } from "../../../contract/accounts.ts";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { findMember, isPlaying, type TournamentState } from "./state.ts";

export function assertHost({ hostId }: TournamentState, userId: number): void {
  if (hostId !== userId) throw forbidden("Only the tournament's host can do that.");
}

export function assertNotEnded({ endedAt }: TournamentState): void {
  if (endedAt) throw conflict("already_ended", "This tournament has ended.");
}

export function assertNotStarted(tournament: TournamentState): void {
  assertNotEnded(tournament);
  if (!hasNotStarted(tournament.status)) throw conflict("already_started", "This tournament has started.");
}

export const entriesClosed = () =>
  conflict("entries_closed", "The seeds are published, so entries are closed.");

export function assertHasPlace({ members, size }: TournamentState): void {
  if (members.filter(isPlaying).length >= size)
    throw conflict("tournament_full", `All ${size} places are taken.`);
}

export function assertListHasRoom({ members }: TournamentState, newcomers: number): void {
  if (members.length + newcomers <= TOURNAMENT_LIMITS.people) return;
  throw conflict(
    "too_many_people",
    `A tournament lists at most ${TOURNAMENT_LIMITS.people} people, with invitations and requests.`,
  );
}

export const hasBegun = ({ matches }: TournamentState) => matches.some(({ battleId }) => battleId);

/** The host may until the first match begins. After that it takes a moderator who has no part in it. */
export function mayCancel(tournament: TournamentState, viewer: Viewer | null): boolean {
  if (!viewer || tournament.endedAt) return false;
  if (viewer.id === tournament.hostId) return !hasBegun(tournament);
  const member = findMember(tournament, viewer.id);
  return (
    hasRole(viewer.role, "moderator") &&
    !(member && isPlaying(member)) &&
    !tournament.judgeIds.includes(viewer.id)
  );
}
