import { hasRole } from "../../../contract/accounts.ts";
import type { NewStory } from "../../../contract/api/stories.ts";
import { CLIP_TOLERANCE_SECONDS } from "../../../contract/arenas.ts";
import { STORY_LIMITS as LIMITS, STORIES_SIGNAL, STORY_KINDS } from "../../../contract/stories.ts";
import { msg } from "../../../contract/words.ts";
import { acquireLock, type Db, now, secondsFromNow, transact } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { overrule } from "../accounts/index.ts";
import { claimMedia, dropGrant, setGrant } from "../media/index.ts";
import { notifyOwner } from "../notifications/index.ts";
import { findStory } from "./access.ts";
import type { StoryRow } from "./tables.ts";

const lifeFromNow = { createdAt: now, expiresAt: secondsFromNow(LIMITS.hours * 60 * 60) };

/** The file has the story's audience, and ends when the story does. */
function grantFile(tx: Db, { id, mediaId, privacy, isPublished, expiresAt }: StoryRow): Promise<void> {
  return setGrant(tx, `story:${id}`, {
    mediaIds: [mediaId],
    audience: isPublished ? privacy : "private",
    expiresAt,
  });
}

const deleteExpired = (db: Db) => db.deleteFrom("stories").where("expiresAt", "<=", now);

/** Reading never depends on this: it only frees the rows, and with them the files. */
export async function sweepStories(db: Db): Promise<void> {
  await deleteExpired(db).execute();
}

async function assertRoom(tx: Db, userId: number, mediaId: number): Promise<void> {
  const others = await tx
    .selectFrom("stories")
    .select("id")
    .where("userId", "=", userId)
    .where("mediaId", "<>", mediaId)
    .execute();
  if (others.length < LIMITS.livePerPerson) return;
  const message = msg(
    "You can have {livePerPerson, plural, one {# story} other {# stories}} at a time. Delete one, or wait for one to end.",
    {
      livePerPerson: LIMITS.livePerPerson,
    },
  );
  throw conflict("too_many_stories", message);
}

/** Returns the story's id. */
export function createStory(db: Db, userId: number, draft: NewStory): Promise<number> {
  const { mediaId, caption = "", privacy = "public" } = draft;
  return transact(db, async (tx) => {
    // One at a time for each person, so that their count holds.
    await acquireLock(tx, "stories", userId);
    const media = await claimMedia(tx, userId, mediaId, [...STORY_KINDS]);
    if ((media.durationSeconds ?? 0) > LIMITS.videoSeconds + CLIP_TOLERANCE_SECONDS) {
      const message = msg(
        "A story's video can last {videoSeconds, plural, one {# second} other {# seconds}}. Trim it to fit.",
        {
          videoSeconds: LIMITS.videoSeconds,
        },
      );
      throw badInput("too_long", message).about("mediaId");
    }
    await deleteExpired(tx).where("userId", "=", userId).execute();
    await assertRoom(tx, userId, mediaId);
    const story = await tx
      .insertInto("stories")
      .values({ userId, mediaId, caption, privacy, isPublished: media.status === "ready", ...lifeFromNow })
      .onConflict((repeat) => repeat.column("mediaId").doUpdateSet({ caption, privacy }))
      .returningAll()
      .executeTakeFirstOrThrow();
    await grantFile(tx, story);
    return story.id;
  });
}

/** Publishes the story that was waiting for this file, or tells its author that the file failed. */
export function publishWaiting(platform: Platform, mediaId: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    const waiting = await tx
      .selectFrom("stories")
      .innerJoin("media", "media.id", "mediaId")
      .select(["stories.id", "userId", "status"])
      .where((eb) => eb.and({ mediaId, isPublished: false }))
      .forNoKeyUpdate("stories")
      .executeTakeFirst();
    if (!waiting) return;
    platform.push.signal(tx, `user:${waiting.userId}`, STORIES_SIGNAL);
    if (waiting.status !== "ready") return;
    const story = await tx
      .updateTable("stories")
      .set({ isPublished: true, ...lifeFromNow })
      .where("id", "=", waiting.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await grantFile(tx, story);
  });
}

export async function deleteStory(platform: Platform, id: number, viewer: Viewer): Promise<void> {
  const { db } = platform;
  const { userId } = await findStory(db, id, viewer);
  if (userId !== viewer.id && !hasRole(viewer.role, "moderator"))
    throw forbidden("not_author", msg("Only its author can delete a story."));
  await transact(db, async (tx) => {
    if (userId !== viewer.id) {
      await overrule(tx, viewer, userId, "story_deleted", `story:${id}`);
      await notifyOwner(platform, tx, { did: "deleted", kind: "story", id, ownerId: userId });
    }
    await tx.deleteFrom("stories").where("id", "=", id).execute();
    await dropGrant(tx, `story:${id}`);
  });
}
