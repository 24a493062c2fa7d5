// How an organiser's act begins. The first act of someone who is invited to co-host takes up that role.
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isInvitedToCohost, takeUpRole } from "./cohosts.ts";
import { assertMayOrganise, assertOrganiser, isReferee } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { loadTournament, type TournamentState } from "./state.ts";

type Change<T> = (tx: Db, tournament: TournamentState) => Promise<T>;

/** An act that is refused takes up nothing. */
export function changeAsOrganiser<T>(
  platform: Platform,
  db: Db,
  id: number,
  actorId: number,
  change: Change<T>,
) {
  return changeTournament(platform, db, id, async (tx, before) => {
    const tournament = await takeUpRole(platform, tx, before, actorId);
    assertOrganiser(tournament, actorId);
    return change(tx, tournament);
  });
}

/** For what a moderator may do too. One who has been invited does it as a moderator, and stays uninvolved. */
export function changeAsOrganiserOrReferee<T>(
  platform: Platform,
  id: number,
  viewer: Viewer,
  change: Change<T>,
) {
  return changeTournament(platform, platform.db, id, async (tx, before) => {
    const tournament = isReferee(before, viewer) ? before : await takeUpRole(platform, tx, before, viewer.id);
    assertMayOrganise(tournament, viewer);
    return change(tx, tournament);
  });
}

/** For an act that does its work outside the tournament's lock. Never for a read. */
export async function loadAsOrganiser(
  platform: Platform,
  id: number,
  actorId: number,
): Promise<TournamentState> {
  const tournament = await loadTournament(platform.db, id);
  if (isInvitedToCohost(tournament, actorId))
    return changeAsOrganiser(platform, platform.db, id, actorId, async (_tx, joined) => joined);
  assertOrganiser(tournament, actorId);
  return tournament;
}

export async function loadAsOrganiserOrReferee(
  platform: Platform,
  id: number,
  viewer: Viewer,
): Promise<TournamentState> {
  const tournament = await loadTournament(platform.db, id);
  if (isInvitedToCohost(tournament, viewer.id))
    return changeAsOrganiserOrReferee(platform, id, viewer, async (_tx, joined) => joined);
  assertMayOrganise(tournament, viewer);
  return tournament;
}
