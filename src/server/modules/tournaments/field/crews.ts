// Duos and crews. One member enters, and the others join by a link, so that nobody loses a vote unasked.

import { randomUUID } from "node:crypto";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { conflict, forbidden, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { billEntrant } from "../../battles/index.ts";
import { takeUpRole } from "../cohosts.ts";
import { assertMayTakePart, isListed } from "../entries.ts";
import { assertNotStarted, isReferee, mayOrganise } from "../guards.ts";
import { changeTournament } from "../life-cycle.ts";
import { logAct } from "../log.ts";
import { notifyAudience } from "../news.ts";
import { NO_CREW, notifyOfLostCrew } from "../places.ts";
import {
  allMatches,
  findCaptain,
  findMember,
  isOrganiser,
  type Member,
  type TournamentState,
  updateEntrants,
} from "../state.ts";
import { deadLink, idInToken, opens } from "./links.ts";

interface Target {
  id: number;
  userId: number;
}

async function rename(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  userId: number,
  crewName: string | null,
) {
  await updateEntrants(tx, tournament.id, [userId], { crewName });
  const battleIds = allMatches(tournament).flatMap(({ battleId, sides }) =>
    battleId && sides.includes(userId) ? battleId : [],
  );
  await billEntrant(platform, tx, battleIds, userId, crewName);
}

export function nameCrew(platform: Platform, { id, userId }: Target, viewer: Viewer, name: string | null) {
  return changeTournament(platform, platform.db, id, async (tx, before) => {
    const isOrganising = viewer.id !== userId && !isReferee(before, viewer);
    const tournament = isOrganising ? await takeUpRole(platform, tx, before, viewer.id) : before;
    const captain = findMember(tournament, userId);
    if (viewer.id === userId) assertNotStarted(tournament);
    else if (!mayOrganise(tournament, viewer) || !captain?.crewKey)
      throw forbidden("not_entrant", msg("Only whoever entered can form their crew."));
    if (!captain || (viewer.id === userId && captain.state !== "entered" && captain.state !== "applied"))
      throw forbidden("not_entrant", msg("You aren't in this tournament."));
    const isTaken = ({ crewName }: Member) => name !== null && crewName?.toLowerCase() === name.toLowerCase();
    if (tournament.members.some((member) => member !== captain && isTaken(member)))
      throw conflict("name_taken", msg("Another crew here has that name.")).about("name");

    if (viewer.id !== userId && name !== captain.crewName)
      await logAct(platform, tx, id, {
        actorId: viewer.id,
        act: { kind: "crew_renamed", userIds: [userId] },
      });
    if (name === null && hasNotStarted(tournament.status)) {
      await updateEntrants(tx, id, [userId], NO_CREW);
      return notifyOfLostCrew(platform, tx, tournament, captain.crewIds);
    }
    if (!captain.crewKey) await updateEntrants(tx, id, [userId], { crewKey: randomUUID() });
    await rename(platform, tx, tournament, userId, name);
  });
}

export function findCrew(platform: Platform, tournament: TournamentState, token: string): Member {
  const captain = findMember(tournament, idInToken(token));
  if (
    !captain?.crewKey ||
    !opens(platform, token, { kind: "crew", id: captain.userId, key: captain.crewKey })
  )
    throw deadLink();
  assertNotStarted(tournament);
  return captain;
}

export function joinCrew(platform: Platform, id: number, userId: number, token: string) {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    const { userId: captainId, crewIds } = findCrew(platform, tournament, token);
    if (userId === captainId || crewIds.includes(userId)) return;
    await assertMayTakePart(tx, tournament, userId);
    const own = findMember(tournament, userId);
    if (isOrganiser(tournament, userId) || (own && isListed(own)))
      throw conflict(
        "already_listed",
        msg("An organiser, or someone on the list of entrants, can't join another's crew."),
      );
    if (crewIds.length + 1 >= TOURNAMENT_LIMITS.crewSize)
      throw conflict(
        "crew_full",
        msg("A crew has at most {count} members.", { count: TOURNAMENT_LIMITS.crewSize }),
      );
    await updateEntrants(tx, id, [captainId], { crewIds: [...crewIds, userId] });
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "crew_joined", userId, isAnew: true },
      { named: [captainId] },
    );
  });
}

export function leaveCrew(platform: Platform, { id, userId }: Target, actorId: number) {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    const captain = findCaptain(tournament, userId);
    if (!captain || (actorId !== userId && actorId !== captain.userId))
      throw notFound(msg("That person isn't in your crew."));
    assertNotStarted(tournament);
    await updateEntrants(tx, id, [captain.userId], {
      crewIds: captain.crewIds.filter((memberId) => memberId !== userId),
      // Or someone who was taken out could come back by the link that they hold.
      ...(actorId !== userId && { crewKey: randomUUID() }),
    });
    if (actorId !== userId) return notifyOfLostCrew(platform, tx, tournament, [userId]);
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "crew_left", userId, isAnew: true },
      { named: [captain.userId] },
    );
  });
}
