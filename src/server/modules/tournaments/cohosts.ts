import { sql } from "kysely";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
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
import { notifyAudience } from "./news.ts";
import { regrantClips } from "./sealing.ts";
import { findCaptain, findMember, insidersOf, isOrganiser, type TournamentState } from "./state.ts";

interface Target {
  id: number;
  userId: number;
}

const notHost = () => forbidden("not_host", msg("Only the host chooses co-hosts."));

async function setCohosts(platform: Platform, tx: Db, tournament: TournamentState, cohostIds: number[]) {
  const { id, status, stage } = tournament;
  await tx.updateTable("tournaments").set({ cohostIds }).where("id", "=", id).execute();
  await regrantClips(tx, { ...tournament, cohostIds });
  if (!hasNotStarted(status)) await declareParties(tx, id, cohostIds);
  for (const match of stage.matches) {
    if (match.battleId && !match.decision)
      await setInsiders(platform, tx, match.battleId, insidersOf({ ...tournament, cohostIds }, match));
  }
}

export function addCohost(platform: Platform, { id, userId }: Target, hostId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    if (tournament.hostId !== hostId) throw notHost();
    assertNotEnded(tournament);
    if (isOrganiser(tournament, userId)) return;
    const isFound = sql<boolean>`exists (select from users where id = ${userId} and ${isMember} and not ${isBlocked(hostId, userId)})`;
    if (!(await isTrue(tx, isFound))) throw notFound(msg("That person doesn't exist."));
    const member = findMember(tournament, userId);
    if (tournament.entryFee > 0 && member && isListed(member))
      throw conflict("is_entrant", msg("Where there is an entry fee, an entrant can't be a co-host."));
    if (findCaptain(tournament, userId))
      throw conflict("is_entrant", msg("A member of a crew can't be a co-host."));
    if (tournament.cohostIds.length >= TOURNAMENT_LIMITS.cohosts)
      throw conflict(
        "too_many_cohosts",
        msg("A tournament has at most {count} co-hosts.", { count: TOURNAMENT_LIMITS.cohosts }),
      );
    await setCohosts(platform, tx, tournament, [...tournament.cohostIds, userId]);
    await logAct(platform, tx, id, { actorId: hostId, act: { kind: "cohost_added", userIds: [userId] } });
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "cohost_added", isAnew: true },
      { named: [userId] },
    );
  });
}

export function removeCohost(platform: Platform, { id, userId }: Target, actorId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    const isCohost = tournament.cohostIds.includes(userId);
    const isLeaving = isCohost && actorId === userId;
    if (tournament.hostId !== actorId && !isLeaving) throw notHost();
    if (!isCohost) return;
    await setCohosts(
      platform,
      tx,
      tournament,
      tournament.cohostIds.filter((cohostId) => cohostId !== userId),
    );
    await logAct(platform, tx, id, { actorId, act: { kind: "cohost_removed", userIds: [userId] } });
    const news = isLeaving
      ? ({ event: "cohost_left", userId } as const)
      : ({ event: "cohost_removed" } as const);
    await notifyAudience(
      platform,
      tx,
      tournament,
      { ...news, isAnew: true },
      { named: [userId], except: actorId },
    );
  });
}
