// What an entrant does: enter, send clips and leave.

import { hasNotStarted } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { isTrue } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertClipsFit, forfeitBattle } from "../battles/index.ts";
import { claimMedia, dropGrant, setGrant } from "../media/index.ts";
import { hasBlocked } from "../social/index.ts";
import {
  assertHasPlace,
  assertListHasRoom,
  assertNotEnded,
  assertNotStarted,
  entriesClosed,
} from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { notifyAudience } from "./news.ts";
import { at } from "./rules/bracket.ts";
import { collectFee, returnFees } from "./stakes.ts";
import { clipUse, findMember, hasLost, type Member, type TournamentState, updateEntrant } from "./state.ts";

export async function setState(
  tx: Db,
  tournamentId: number,
  userIds: number[],
  state: "invited" | "applied" | "entered",
) {
  if (userIds.length === 0) return;
  await tx
    .insertInto("tournamentEntrants")
    .values(userIds.map((userId) => ({ tournamentId, userId, state })))
    .onConflict((listed) => listed.columns(["tournamentId", "userId"]).doUpdateSet({ state }))
    .execute();
}

/** Takes people out before the start, with a refund. A seed stays theirs until it is handed on. */
export async function unseat(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  userIds: number[],
  state: "left" | "removed",
) {
  await returnFees(platform, tx, tournament, userIds);
  for (const userId of userIds) {
    await updateEntrant(tx, tournament.id, userId, { state, mediaId: null });
    await dropGrant(tx, clipUse(tournament.id, userId));
  }
}

async function admit(platform: Platform, tx: Db, tournament: TournamentState, userId: number) {
  const { id, hostId, admission, status } = tournament;
  const member = findMember(tournament, userId);
  assertNotStarted(tournament);
  if (member?.state === "removed")
    throw forbidden("removed", msg("The host has taken you off this tournament's list."));
  if (status === "seeded" && !member?.seed) throw entriesClosed();
  const isWelcome =
    admission === "link" || userId === hostId || member?.state === "invited" || status === "seeded";
  if (!isWelcome && admission === "invitation")
    throw forbidden("not_invited", msg("This tournament is by invitation."));
  if (tournament.judgeIds.includes(userId)) throw forbidden("is_judge", msg("A judge can't enter."));
  if (isWelcome) assertHasPlace(tournament);
  if (!member) assertListHasRoom(tournament, 1);

  await setState(tx, id, [userId], isWelcome ? "entered" : "applied");
  await collectFee(platform, tx, tournament, userId);
  await notifyAudience(platform, tx, tournament, {
    event: isWelcome ? "joined" : "place_asked",
    actorId: userId,
    isAnew: true,
  });
}

async function setClip(tx: Db, tournament: TournamentState, userId: number, mediaId: number) {
  const { id, arena, freshClips } = tournament;
  const clip = await claimMedia(tx, userId, mediaId, ["video"]);
  // One that went on to fail would have taken the place of a good one.
  if (clip.status !== "ready")
    throw conflict("media_processing", msg("Wait until your clip is ready.")).about("mediaId");
  assertClipsFit({ arena, totalRounds: 1 }, [clip]);
  if (freshClips && findMember(tournament, userId)?.playedMediaIds.includes(mediaId)) {
    throw conflict("clip_played", msg("You have played that clip, and each match needs a fresh one.")).about(
      "mediaId",
    );
  }
  await updateEntrant(tx, id, userId, { mediaId });
  await setGrant(tx, clipUse(id, userId), { mediaIds: [mediaId], audience: "private" });
}

export function enterTournament(platform: Platform, db: Db, id: number, userId: number, mediaId?: number) {
  return changeTournament(platform, db, id, async (tx, tournament) => {
    assertNotEnded(tournament);
    const state = findMember(tournament, userId)?.state;
    if (state !== "entered" && state !== "applied") {
      if (await isTrue(tx, hasBlocked(tournament.hostId, userId))) {
        throw forbidden("blocked", msg("You can't enter this host's tournaments."));
      }
      await admit(platform, tx, tournament, userId);
    }
    if (mediaId) await setClip(tx, tournament, userId, mediaId);
  });
}

export const isListed = ({ state }: Member) => ["invited", "applied", "entered"].includes(state);

export function leaveTournament(platform: Platform, id: number, userId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    assertNotEnded(tournament);
    const member = findMember(tournament, userId);
    if (!member || !isListed(member)) throw forbidden("not_entrant", msg("You aren't in this tournament."));
    await dropOut(platform, tx, tournament, member);
  });
}

/** Before the start with a refund, and after it as a forfeit. */
export async function dropOut(platform: Platform, tx: Db, tournament: TournamentState, member: Member) {
  const { userId } = member;
  if (!hasNotStarted(tournament.status)) {
    await updateEntrant(tx, tournament.id, userId, { state: "forfeited" });
    const next = tournament.bracket.find(
      ({ sides, winnerUserId }) => sides.includes(userId) && !winnerUserId,
    );
    const battleId = next && tournament.matches.find(at(next))?.battleId;
    if (battleId) await forfeitBattle(platform, tx, battleId, userId);
    if (!hasLost(tournament, userId))
      await notifyAudience(platform, tx, tournament, { event: "withdrew", actorId: userId, isAnew: true });
    return;
  }

  await unseat(platform, tx, tournament, [userId], "left");
  const { seed, state } = member;
  if (seed)
    return notifyAudience(
      platform,
      tx,
      tournament,
      { event: "seed_left", seed, isAnew: true },
      { except: userId },
    );
  await notifyAudience(platform, tx, tournament, {
    event: state === "invited" ? "declined" : "withdrew",
    actorId: userId,
    isAnew: true,
  });
}
