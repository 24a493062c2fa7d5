// Naming someone only offers the role, since a co-host has no vote and a moderator who is one can't rule.
import { sql } from "kysely";
import { TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, isTrue } from "../../platform/database/index.ts";
import { conflict, forbidden, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { isMember } from "../accounts/index.ts";
import { setInsiders } from "../battles/index.ts";
import { isBlocked } from "../social/index.ts";
import { isListed } from "./entries.ts";
import { assertNotEnded } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { logAct } from "./log.ts";
import { declareParties } from "./manager.ts";
import { type News, notifyAudience } from "./news.ts";
import { regrantClips } from "./sealing.ts";
import {
  findCaptain,
  findMember,
  insidersOf,
  isOrganiser,
  loadTournament,
  type TournamentState,
} from "./state.ts";

interface Target {
  id: number;
  userId: number;
}

const notHost = () => forbidden("not_host", msg("Only the host chooses co-hosts."));

const without = (ids: number[], userId: number) => ids.filter((id) => id !== userId);

async function setInvited(tx: Db, id: number, invitedCohostIds: number[]): Promise<void> {
  await tx.updateTable("tournaments").set({ invitedCohostIds }).where("id", "=", id).execute();
}

async function setCohosts(platform: Platform, tx: Db, tournament: TournamentState, cohostIds: number[]) {
  const { id, stage } = tournament;
  await tx.updateTable("tournaments").set({ cohostIds }).where("id", "=", id).execute();
  await regrantClips(tx, { ...tournament, cohostIds });
  for (const match of stage.matches) {
    if (match.battleId && !match.decision)
      await setInsiders(platform, tx, match.battleId, insidersOf({ ...tournament, cohostIds }, match));
  }
}

function assertMayCohost(tournament: TournamentState, userId: number): void {
  const member = findMember(tournament, userId);
  if (tournament.entryFee > 0 && member && isListed(member))
    throw conflict("is_entrant", msg("Where there is an entry fee, an entrant can't be a co-host."));
  if (findCaptain(tournament, userId))
    throw conflict("is_entrant", msg("A member of a crew can't be a co-host."));
}

export const isInvitedToCohost = ({ invitedCohostIds, endedAt }: TournamentState, userId: number) =>
  !endedAt && invitedCohostIds.includes(userId);

export function inviteCohost(platform: Platform, { id, userId }: Target, hostId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    const { cohostIds, invitedCohostIds } = tournament;
    if (tournament.hostId !== hostId) throw notHost();
    assertNotEnded(tournament);
    if (isOrganiser(tournament, userId) || invitedCohostIds.includes(userId)) return;
    const isFound = sql<boolean>`exists (select from users where id = ${userId} and ${isMember} and not ${isBlocked(hostId, userId)})`;
    if (!(await isTrue(tx, isFound))) throw notFound(msg("That person doesn't exist."));
    assertMayCohost(tournament, userId);
    if (cohostIds.length + invitedCohostIds.length >= TOURNAMENT_LIMITS.cohosts)
      throw conflict(
        "too_many_cohosts",
        msg("A tournament has at most {count} co-hosts, with those who are invited.", {
          count: TOURNAMENT_LIMITS.cohosts,
        }),
      );
    await setInvited(tx, id, [...invitedCohostIds, userId]);
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "cohost_invited", actorId: hostId, isAnew: true },
      { named: [userId] },
    );
  });
}

/** Makes a co-host of someone who is invited, and returns the tournament as it then stands. Call under its lock. */
export async function takeUpRole(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  userId: number,
): Promise<TournamentState> {
  if (!isInvitedToCohost(tournament, userId)) return tournament;
  const { id, cohostIds, invitedCohostIds } = tournament;
  assertMayCohost(tournament, userId);
  await setInvited(tx, id, without(invitedCohostIds, userId));
  await declareParties(tx, id, [userId]);
  await setCohosts(platform, tx, tournament, [...cohostIds, userId]);
  await logAct(platform, tx, id, { actorId: userId, act: { kind: "cohost_added", userIds: [userId] } });
  await notifyAudience(platform, tx, tournament, { event: "cohost_accepted", userId, isAnew: true });
  platform.push.signal(tx, `tournament:${id}`);
  return loadTournament(tx, id);
}

export function acceptRole(platform: Platform, id: number, userId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, before) => {
    if (!isOrganiser(await takeUpRole(platform, tx, before, userId), userId))
      throw forbidden("not_invited", msg("You have no invitation to co-host this tournament."));
  });
}

/** It also withdraws or declines an invitation, which was never public and so isn't logged. */
export function removeCohost(platform: Platform, { id, userId }: Target, actorId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    const { hostId, cohostIds, invitedCohostIds } = tournament;
    const isLeaving = actorId === userId;
    if (hostId !== actorId && !isLeaving) throw notHost();
    const tell = (news: News) =>
      notifyAudience(
        platform,
        tx,
        tournament,
        { ...news, isAnew: true },
        { named: [userId], except: actorId },
      );
    if (invitedCohostIds.includes(userId)) {
      await setInvited(tx, id, without(invitedCohostIds, userId));
      return tell(isLeaving ? { event: "cohost_declined", userId } : { event: "invitation_ended" });
    }
    if (!cohostIds.includes(userId)) return;
    await setCohosts(platform, tx, tournament, without(cohostIds, userId));
    await logAct(platform, tx, id, { actorId, act: { kind: "cohost_removed", userIds: [userId] } });
    await tell(isLeaving ? { event: "cohost_left", userId } : { event: "cohost_removed" });
  });
}
