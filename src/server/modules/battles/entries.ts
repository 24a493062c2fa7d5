import { randomInt } from "node:crypto";
import type { Media } from "../../../contract/api/media.ts";
import { fitsLimits } from "../../../contract/arenas.ts";
import { isBeforeStart, otherSide, type Side } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, isTrue, now } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertAdult } from "../accounts/index.ts";
import { nameArena } from "../arenas/index.ts";
import { claimMedia, dropGrant, setGrant } from "../media/index.ts";
import { hasBlocked, isBlocked } from "../social/index.ts";
import { assertFeeAgreed, collectFee, returnFee } from "../stakes/index.ts";
import { notifyAudience } from "./audiences.ts";
import { assertMadeToTerms } from "./clip-terms.ts";
import { changeBattle, type LockedBattle } from "./life-cycle.ts";
import { rulesOf } from "./managers.ts";
import { entryUse, type Seat } from "./seats.ts";
import type { BattleRow } from "./tables.ts";

/** A clip whose length is not yet known passes here, and is measured again once it is ready. */
export async function assertClipsFit(
  db: Db,
  { arena, limits, totalRounds }: Pick<BattleRow, "arena" | "limits" | "totalRounds">,
  clips: Media[],
): Promise<void> {
  if (clips.length !== 1 && clips.length !== totalRounds) {
    const message = msg(
      "An entry here is one clip{totalRounds, plural, =1 {} other {, or # for one per round}}.",
      { totalRounds },
    );
    throw badInput("wrong_clip_count", message).about("mediaId");
  }
  const longest = Math.max(...clips.map((clip) => clip.durationSeconds ?? 0));
  if (fitsLimits(limits, longest)) return;
  const message = msg(
    "That clip lasts {longest, plural, one {# second} other {# seconds}}, and the {arena} arena allows {maxClipSeconds}.",
    {
      longest: Math.round(longest),
      arena: await nameArena(db, arena),
      maxClipSeconds: limits.maxSeconds,
    },
  );
  throw badInput("clip_too_long", message).about("mediaId");
}

function drawSide({ seats }: LockedBattle): Side {
  const [taken] = seats;
  if (taken) return otherSide(taken.side);
  return randomInt(2) === 0 ? "left" : "right";
}

async function assertMayTakeSeat(tx: Db, battle: LockedBattle, userId: number): Promise<void> {
  if (battle.seats.length === 2) throw conflict("battle_full", msg("This battle is full."));
  if (battle.answeredPostId && battle.hostId !== userId)
    throw forbidden(
      "seat_reserved",
      msg("This spot is for the clip that is answered. Only its author can take it up."),
    );
  if (battle.judges.some((judge) => judge.userId === userId))
    throw forbidden("is_judge", msg("A judge can't compete."));
  const { appliesBlocks } = rulesOf(battle);
  for (const rival of appliesBlocks ? battle.seats : []) {
    if (await isTrue(tx, isBlocked(userId, rival.userId)))
      throw forbidden("blocked", msg("You can't be paired with this battle's entrant."));
  }
  if (battle.hostId && appliesBlocks && (await isTrue(tx, hasBlocked(battle.hostId, userId)))) {
    throw forbidden("blocked", msg("You can't enter this host's battles."));
  }
  if (!battle.inviteOnly || battle.hostId === userId) return;
  const invitation = tx
    .selectFrom("invitations")
    .select("userId")
    .where((eb) => eb.and({ battleId: battle.id, userId }));
  if (!(await invitation.executeTakeFirst()))
    throw forbidden("not_invited", msg("This battle is by invitation."));
}

const entriesClosed = () => conflict("entries_closed", msg("This battle is no longer taking entries."));

/** Refuses as entering would, so that nobody uploads a clip only to be turned away. */
export function checkSeat(platform: Platform, battleId: number, userId: number): Promise<void> {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    if (!isBeforeStart(battle.status)) throw entriesClosed();
    if (!battle.seats.some((seat) => seat.userId === userId)) await assertMayTakeSeat(tx, battle, userId);
  });
}

/** The caller has checked that they may. */
export async function takeSeat(
  platform: Platform,
  tx: Db,
  battle: LockedBattle,
  userId: number,
): Promise<number> {
  await tx
    .updateTable("invitations")
    .set({ declined: false, withdrew: false })
    .where((eb) => eb.and({ battleId: battle.id, userId }))
    .execute();
  if (battle.earliestStart && battle.seats.length === 1) {
    await tx
      .updateTable("battles")
      .set({ startsAt: battle.earliestStart })
      .where("id", "=", battle.id)
      .where("earliestStart", ">", now)
      .execute();
  }
  const { id } = await tx
    .insertInto("entries")
    .values({ battleId: battle.id, userId, side: drawSide(battle) })
    .returning("id")
    .executeTakeFirstOrThrow();
  await collectFee(platform, tx, battle, id, userId);
  if (!rulesOf(battle).notifiesOfLineUp) return id;
  await notifyAudience(platform, tx, battle.id, { event: "joined", actorId: userId, isAnew: true });
  if (battle.seats.length === 1)
    await notifyAudience(platform, tx, battle.id, { event: "seats_filled", source: "seats:2" });
  return id;
}

async function assertMayStream(tx: Db, userId: number, mediaIds: number[]): Promise<void> {
  if (mediaIds.length > 0)
    throw badInput("takes_no_clip", msg("This battle is streamed live, and takes no clip.")).about("mediaId");
  await assertAdult(tx, userId, "stream");
}

export async function setClips(
  tx: Db,
  battle: LockedBattle,
  { id: entryId, userId }: Pick<Seat, "id" | "userId">,
  mediaIds: number[],
) {
  const clips: Media[] = [];
  for (const mediaId of mediaIds) clips.push(await claimMedia(tx, userId, mediaId, ["video"]));
  await assertClipsFit(tx, battle, clips);
  for (const clip of clips) await assertMadeToTerms(tx, battle, userId, clip);
  // Otherwise a clip that then failed would turn a safe seat into a forfeit.
  if (battle.status === "scheduled" && clips.some((clip) => clip.status !== "ready")) {
    throw conflict(
      "media_processing",
      msg("Wait until the new clip is ready. Your current one stays in until then."),
    );
  }

  await tx.deleteFrom("entryClips").where("entryId", "=", entryId).execute();
  await tx
    .insertInto("entryClips")
    .values(mediaIds.map((mediaId, index) => ({ entryId, round: index + 1, mediaId })))
    .execute();
  await setGrant(tx, entryUse(entryId), { mediaIds, audience: "private" });
}

/** Seats `userId`, or replaces their clips, and returns the entry's id. */
export function enterBattle(
  platform: Platform,
  db: Db,
  battleId: number,
  userId: number,
  mediaIds: number[],
  agreedFee?: number,
) {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    if (!isBeforeStart(battle.status)) throw entriesClosed();
    assertFeeAgreed(battle, agreedFee);
    if (battle.onStage)
      throw badInput("takes_no_clip", msg("This battle is on stage, and takes no clip.")).about("mediaId");
    if (battle.streamed) await assertMayStream(tx, userId, mediaIds);
    else if (mediaIds.length === 0)
      throw badInput("bad_input", msg("mediaId: This is required.")).about("mediaId");
    const seat = battle.seats.find((candidate) => candidate.userId === userId);
    if (!seat) await assertMayTakeSeat(tx, battle, userId);
    const entryId = seat?.id ?? (await takeSeat(platform, tx, battle, userId));
    if (battle.streamed) return entryId;
    await setClips(tx, battle, { id: entryId, userId }, mediaIds);
    return entryId;
  });
}

/** Leaving an open battle frees the seat and refunds its fee. After that it is a forfeit. */
export async function leaveSeat(platform: Platform, tx: Db, battle: LockedBattle, entryId: number) {
  if (battle.status !== "open" || !rulesOf(battle).freesSeats) {
    await tx.updateTable("entries").set({ forfeited: true }).where("id", "=", entryId).execute();
    return;
  }
  await returnFee(platform, tx, battle, entryId);
  await dropGrant(tx, entryUse(entryId));
  const { userId } = await tx
    .deleteFrom("entries")
    .where("id", "=", entryId)
    .returning("userId")
    .executeTakeFirstOrThrow();
  await tx
    .updateTable("invitations")
    .set({ declined: true, withdrew: true })
    .where((eb) => eb.and({ battleId: battle.id, userId }))
    .execute();
  await notifyAudience(platform, tx, battle.id, { event: "withdrew", actorId: userId, isAnew: true });
}

/** For a manager whose entrant has quit. A result that is still provisional goes to their opponent too. */
export function forfeitBattle(platform: Platform, db: Db, battleId: number, userId: number): Promise<void> {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    const seat = battle.seats.find((candidate) => candidate.userId === userId);
    if (seat && !battle.endedAt) await leaveSeat(platform, tx, battle, seat.id);
  });
}

export function withdraw(
  platform: Platform,
  battleId: number,
  userId: number,
  { onlyIfOpen = false },
): Promise<void> {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const seat = battle.seats.find((candidate) => candidate.userId === userId);
    if (!seat) throw forbidden("not_entrant", msg("You haven't entered this battle."));
    if (battle.endedAt) throw conflict("already_ended", msg("This battle has already ended."));
    if (battle.status === "review")
      throw conflict("voting_closed", msg("Voting is over, so there is nothing to leave."));

    if (onlyIfOpen && battle.status !== "open")
      throw conflict("would_forfeit", msg("Your opponent is ready, so leaving now would forfeit."));
    await leaveSeat(platform, tx, battle, seat.id);
  });
}
