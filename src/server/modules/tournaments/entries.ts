// What an entrant does: enter, send clips and leave.

import { sql } from "kysely";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { isTrue, readClock } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertClipsFit, assertMadeToTerms, forfeitBattle } from "../battles/index.ts";
import { claimMedia, repeatsAny } from "../media/index.ts";
import { hasBlocked } from "../social/index.ts";
import { assertFeeAgreed } from "../stakes/index.ts";
import {
  assertHasPlace,
  assertListHasRoom,
  assertNotEnded,
  assertNotStarted,
  entriesClosed,
} from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { notifyAudience } from "./news.ts";
import { notifyOfLostCrew, setState, unseat } from "./places.ts";
import { grantClip, regrantClips } from "./sealing.ts";
import { collectFee } from "./stakes.ts";
import {
  allJudgeIds,
  findCaptain,
  findMember,
  isOrganiser,
  isOut,
  isQualifier,
  loadTournament,
  type Member,
  nextPairing,
  qualifierTimes,
  type TournamentState,
  updateEntrants,
} from "./state.ts";

/** What keeps someone out, whether they come alone or in a crew. */
export async function assertMayTakePart(db: Db, tournament: TournamentState, userId: number): Promise<void> {
  if (await isTrue(db, hasBlocked(tournament.hostId, userId)))
    throw forbidden("blocked", msg("You can't enter this host's tournaments."));
  if (findMember(tournament, userId)?.state === "removed")
    throw forbidden("removed", msg("The host has taken you off this tournament's list."));
  if (allJudgeIds(tournament).includes(userId)) throw forbidden("is_judge", msg("A judge can't enter."));
  if (findCaptain(tournament, userId))
    throw conflict("in_crew", msg("You are in a crew here. Leave it first."));
}

async function admit(platform: Platform, tx: Db, tournament: TournamentState, userId: number) {
  const { id, admission, status } = tournament;
  const member = findMember(tournament, userId);
  assertNotStarted(tournament);
  await assertMayTakePart(tx, tournament, userId);
  if (status === "seeded" && !member?.seed) throw entriesClosed();
  const isWelcome =
    admission === "link" ||
    isOrganiser(tournament, userId) ||
    member?.state === "invited" ||
    status === "seeded";
  if (!isWelcome && admission === "invitation")
    throw forbidden("not_invited", msg("This tournament is by invitation."));
  if (isWelcome) assertHasPlace(tournament);
  if (!member) assertListHasRoom(tournament, 1);

  await setState(tx, id, [userId], isWelcome ? "entered" : "applied");
  if (tournament.isCheckingIn) await updateEntrants(tx, id, [userId], { isCheckedIn: true });
  await collectFee(platform, tx, tournament, userId);
  await notifyAudience(platform, tx, tournament, {
    event: isWelcome ? "joined" : "place_asked",
    actorId: userId,
    isAnew: true,
  });
}

const takesEntries = ({ status, stage }: TournamentState) => hasNotStarted(status) && isQualifier(stage);

/** The deadline holds though the start waits for the host. */
async function assertEntriesOpen(db: Db, { stage }: TournamentState): Promise<void> {
  const { entriesCloseAt } = qualifierTimes(stage);
  if (entriesCloseAt && entriesCloseAt <= (await readClock(db)))
    throw conflict("entries_closed", msg("Entries have closed."));
}

async function setClip(tx: Db, tournament: TournamentState, userId: number, mediaId: number) {
  const { id, arena, limits, freshClips } = tournament;
  const clip = await claimMedia(tx, userId, mediaId, ["video"]);
  // One that went on to fail would have taken the place of a good one.
  if (clip.status !== "ready")
    throw conflict("media_processing", msg("Wait until your clip is ready.")).about("mediaId");
  await assertClipsFit(tx, { arena, limits, totalRounds: 1 }, [clip]);
  await assertMadeToTerms(tx, tournament.matchTerms, userId, clip);
  const played = sql`${findMember(tournament, userId)?.playedMediaIds ?? []}::int[]`;
  if (
    freshClips &&
    (await isTrue(tx, sql`exists (select from media where id = ${mediaId} and ${repeatsAny(played)})`))
  ) {
    throw conflict("clip_played", msg("You have played that clip, and each match needs a fresh one.")).about(
      "mediaId",
    );
  }
  const isEntry = takesEntries(tournament);
  await updateEntrants(tx, id, [userId], { mediaId, ...(isEntry && { qualifierMediaId: mediaId }) });
  await grantClip(tx, tournament, userId, mediaId, isEntry);
}

export function enterTournament(
  platform: Platform,
  db: Db,
  id: number,
  userId: number,
  mediaId?: number,
  agreedFee?: number,
) {
  return changeTournament(platform, db, id, async (tx, tournament) => {
    assertNotEnded(tournament);
    const state = findMember(tournament, userId)?.state;
    if (takesEntries(tournament)) await assertEntriesOpen(tx, tournament);
    if (state !== "entered" && state !== "applied") {
      assertFeeAgreed(tournament, agreedFee);
      await admit(platform, tx, tournament, userId);
      if (!mediaId && takesEntries(tournament))
        throw badInput("clip_needed", msg("Entering this tournament is sending a clip.")).about("mediaId");
    }
    if (mediaId) await setClip(tx, tournament, userId, mediaId);
    // An organiser who competes no longer sees the others' sealed clips.
    if (isOrganiser(tournament, userId)) await regrantClips(tx, await loadTournament(tx, id));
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

export async function forfeit(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  userId: number,
  expulsion?: "removed",
) {
  await updateEntrants(tx, tournament.id, [userId], { state: "forfeited", expulsion });
  const battleId = nextPairing(tournament, userId)?.match?.battleId;
  if (battleId) await forfeitBattle(platform, tx, battleId, userId);
}

/** Before the start with a refund, and after it as a forfeit. */
export async function dropOut(platform: Platform, tx: Db, tournament: TournamentState, member: Member) {
  const { userId } = member;
  if (!hasNotStarted(tournament.status)) {
    await forfeit(platform, tx, tournament, userId);
    if (!isOut(tournament, userId))
      await notifyAudience(platform, tx, tournament, { event: "withdrew", actorId: userId, isAnew: true });
    return;
  }

  await unseat(platform, tx, tournament, [userId], "left");
  await notifyOfLostCrew(platform, tx, tournament, member.crewIds);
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
