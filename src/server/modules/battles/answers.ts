// A battle that answers a post's clip. Whoever answers hosts it, and the post's author is its one invitee.
import { type Expression, sql } from "kysely";
import type { Answer } from "../../../contract/api/battles.ts";
import { fitsLimits } from "../../../contract/arenas.ts";
import { ANSWER_TERMS, ANSWERS, INVITATIONS_SIGNAL } from "../../../contract/battles.ts";
import { DAY_MS, DAY_SECONDS } from "../../../contract/units.ts";
import { msg } from "../../../contract/words.ts";
import {
  acquireLock,
  anyOf,
  type Db,
  isTrue,
  readClock,
  secondsFromNow,
} from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { accountSuspended, isSuspended } from "../accounts/index.ts";
import { chooseArenaFor, findOpenArena, nameArena } from "../arenas/index.ts";
import { loadMedia } from "../media/index.ts";
import { clipOfPost, clipOnShow, postsWithdrawn } from "../posts/index.ts";
import { personBlocked } from "../social/index.ts";
import { enterBattle, setClips, takeSeat } from "./entries.ts";
import { createBattle } from "./hosting.ts";
import { changeBattle, type LockedBattle, takeStep } from "./life-cycle.ts";

const invites = (userId: number) =>
  sql<boolean>`exists (select from invitations where battle_id = battles.id and user_id = ${userId})`;

const answersBy = (db: Db, userId: number) =>
  db.selectFrom("battles").where("hostId", "=", userId).where("answeredPostId", "is not", null);

async function assertFirstAnswer(tx: Db, userId: number, postId: number): Promise<void> {
  const earlier = await answersBy(tx, userId)
    .select("endedAt")
    .where("answeredPostId", "=", postId)
    .where((eb) => eb("endedAt", "is", null).or("cancelReason", "=", "declined"))
    .executeTakeFirst();
  if (!earlier) return;
  throw earlier.endedAt
    ? conflict("answer_declined", msg("Its author has declined your answer to this clip."))
    : conflict(
        "already_answered",
        msg("You have already answered this clip. That battle is on your profile."),
      );
}

/** Those that were called off count too, since each may have sent a notification. */
async function assertMayAnswerMore(tx: Db, userId: number, authorId: number): Promise<void> {
  const today = await answersBy(tx, userId)
    .select(invites(authorId).as("isToAuthor"))
    .where("createdAt", ">", secondsFromNow(-DAY_SECONDS))
    .execute();
  if (
    today.length < ANSWERS.perDay &&
    today.filter(({ isToAuthor }) => isToAuthor).length < ANSWERS.perAuthorPerDay
  )
    return;
  const message = msg(
    "In 24 hours you can answer {perDay, plural, one {# clip} other {# clips}}, and {perAuthor} by any one person.",
    { perDay: ANSWERS.perDay, perAuthor: ANSWERS.perAuthorPerDay },
  );
  throw conflict("too_many_answers", message);
}

async function findFittingArena(db: Db, wanted: Answer["arena"], mediaId: number) {
  const seconds = (await loadMedia(db, [mediaId])).get(mediaId).durationSeconds ?? 0;
  const arena = await findOpenArena(db, wanted ?? (await chooseArenaFor(db, seconds)));
  if (fitsLimits(arena, seconds)) return arena;
  const message = msg(
    "The clip that you are answering is over the {arena} arena's limit of {maxClipSeconds, plural, one {# second} other {# seconds}}.",
    { arena: await nameArena(db, arena.slug), maxClipSeconds: arena.maxSeconds },
  );
  throw badInput("clip_too_long", message).about("arena");
}

/** Returns the battle's id. `tx` must be a transaction. */
export async function answerPost(platform: Platform, tx: Db, postId: number, userId: number, answer: Answer) {
  const { mediaId, title = "" } = answer;
  await acquireLock(tx, "answers", userId);
  const original = await clipOfPost(tx, userId, postId);
  if (original.authorId === userId) throw forbidden("own_clip", msg("You can't battle your own clip."));
  await assertFirstAnswer(tx, userId, postId);
  await assertMayAnswerMore(tx, userId, original.authorId);
  const { slug: arena, words } = await findFittingArena(tx, answer.arena, original.mediaId);

  const battleId = await createBattle(
    platform,
    tx,
    userId,
    { ...ANSWER_TERMS, title, arena, inviteOnly: true },
    {
      titlePhrase: title ? null : { code: "call_out", arena, name: words.name },
      answeredPostId: postId,
      lapsesAt: new Date((await readClock(tx)).getTime() + ANSWERS.waitDays * DAY_MS),
    },
  );
  await tx.insertInto("invitations").values({ battleId, userId: original.authorId }).execute();
  await enterBattle(platform, tx, battleId, userId, [mediaId]);
  await tx.updateTable("battles").set({ endsWhenEmpty: true }).where("id", "=", battleId).execute();
  platform.push.signal(tx, `user:${original.authorId}`, INVITATIONS_SIGNAL);
  return battleId;
}

/** The post's clip, while the two can still be paired. Turning answers off stops only new ones. */
async function findClip(tx: Db, { hostId, answeredPostId }: LockedBattle): Promise<number | null> {
  if (!hostId || !answeredPostId || (await isTrue(tx, isSuspended(hostId)))) return null;
  return clipOnShow(tx, hostId, answeredPostId);
}

export function takeUp(platform: Platform, battleId: number, userId: number): Promise<void> {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const invited = tx.selectFrom("battles").select("id").where("id", "=", battleId).where(invites(userId));
    if (!battle.answeredPostId || !(await invited.executeTakeFirst()))
      throw forbidden("not_author", msg("Only the author of the clip that it answers can take a battle up."));
    if (battle.liveAt) return;
    if (battle.endedAt) throw conflict("already_ended", msg("This battle has already ended."));
    const mediaId = await findClip(tx, battle);
    if (!mediaId) throw conflict("not_answerable", msg("This answer can no longer be taken up."));
    // Otherwise the author would be held in a battle that may never start.
    if (!battle.seats.every(({ ready }) => ready))
      throw conflict("media_processing", msg("Their clip isn't ready. You will be told when it is."));
    await setClips(tx, battle, { id: await takeSeat(platform, tx, battle, userId), userId }, [mediaId]);
    platform.push.signal(tx, `user:${userId}`, INVITATIONS_SIGNAL);
  });
}

/** A battle that is live is left alone: its entries hold their own clips, and no block touches it. */
async function cancelStranded(platform: Platform, concerned: Expression<boolean>): Promise<void> {
  const waiting = await platform.db
    .selectFrom("battles")
    .select("id")
    .where("answeredPostId", "is not", null)
    .where("status", "=", "open")
    .where(concerned)
    .execute();
  for (const { id } of waiting) {
    await changeBattle(platform, platform.db, id, async (tx, battle) => {
      if (battle.status === "open" && !(await findClip(tx, battle)))
        await takeStep(platform, tx, battle, { kind: "cancel", reason: "clip_gone" });
    });
  }
}

const isParty = (userId: number) => sql<boolean>`(host_id = ${userId} or ${invites(userId)})`;

export const answerJobs = (platform: Platform) => [
  postsWithdrawn.listen("battles:answers-withdrawn", ({ postIds }) =>
    cancelStranded(platform, sql`answered_post_id = ${anyOf(postIds)}`),
  ),
  personBlocked.listen("battles:answers-blocked", ({ blockerId }) =>
    cancelStranded(platform, isParty(blockerId)),
  ),
  accountSuspended.listen("battles:answers-suspended", ({ userId }) =>
    cancelStranded(platform, isParty(userId)),
  ),
];
