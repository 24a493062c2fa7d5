import { hasRole } from "../../../contract/accounts.ts";
import type { NewPost, PostChanges } from "../../../contract/api/posts.ts";
import { cleanTag, distinctTags, findTags, sentTags, tagKey } from "../../../contract/hashtags.ts";
import { MEDIA_KINDS } from "../../../contract/media.ts";
import { POSTS_SIGNAL } from "../../../contract/posts.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, now, transact } from "../../platform/database/index.ts";
import { badInput, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { overrule } from "../accounts/index.ts";
import { removeCommentsOn } from "../comments/index.ts";
import { claimMedia, dropGrant, mediaIdIn, readMaking, setGrant } from "../media/index.ts";
import { removeSound } from "../music/index.ts";
import { notifyOwner, signalNotified } from "../notifications/index.ts";
import { lockPost, postUse } from "./access.ts";
import { postsWithdrawn } from "./answering.ts";
import { readChoices, rememberChoices } from "./choices.ts";
import { notifyOfDuet } from "./duets.ts";
import { chooseMusic, firstMusic, hasOwnSound, settleSound } from "./music.ts";
import { notifyMentioned } from "./news.ts";
import { signalRankings } from "./rankings.ts";
import type { PostRow } from "./tables.ts";

const tagsIn = (content: string) => findTags(content).map(({ tag }) => tag);
const tagsOf = (sent: string[], content: string) =>
  distinctTags([...sent.flatMap((tag) => cleanTag(tag) ?? []), ...tagsIn(content)]);

/** Brings what hangs on a post into line with it: its tags, its file's audience, its sound and its mentions. */
async function settle(platform: Platform, tx: Db, post: PostRow): Promise<void> {
  const { id: postId, hashtags, mediaId, privacy, publishedAt } = post;
  await tx.deleteFrom("postTags").where("postId", "=", postId).execute();
  const tags = hashtags.map((tag) => ({ postId, tag, key: tagKey(tag) }));
  if (tags.length > 0) await tx.insertInto("postTags").values(tags).execute();
  if (mediaId)
    await setGrant(tx, postUse(postId), {
      mediaIds: [mediaId],
      audience: publishedAt ? privacy : "private",
    });
  await settleSound(platform, tx, post);
  if (!publishedAt || post.removed) return;
  signalRankings(platform, tx);
  await notifyMentioned(platform, tx, post);
  await notifyOfDuet(platform, tx, post);
}

function claimAttachment(tx: Db, userId: number, { mediaId, mediaUrl, mediaType }: NewPost) {
  const id = mediaId ?? (mediaUrl ? mediaIdIn(mediaUrl) : undefined);
  if (id === null)
    throw badInput("unknown_file", msg("Give the address of a file that you uploaded here.")).about(
      "mediaUrl",
    );
  return id ? claimMedia(tx, userId, id, mediaType ? [mediaType] : [...MEDIA_KINDS]) : null;
}

/** Returns the post's id. */
export function createPost(platform: Platform, db: Db, userId: number, draft: NewPost): Promise<number> {
  const { content, mood = "happy", privacy = "public", isAiGenerated = false } = draft;
  return transact(db, async (tx) => {
    const media = await claimAttachment(tx, userId, draft);
    const making = media && (await readMaking(tx, media.id));
    await rememberChoices(tx, userId, draft);
    const { answerableBy, sharesSound } = await readChoices(tx, userId);
    const post = await tx
      .insertInto("posts")
      .values({
        ...{ userId, content, mood, privacy, isAiGenerated, answerableBy },
        sharesSound: sharesSound && (await hasOwnSound(tx, media?.id)),
        duetOfId: making?.duetPostId,
        hashtags: tagsOf(draft.hashtags ?? [], content),
        ...(await firstMusic(tx, userId, draft, making?.trackId)),
        mediaId: media?.id,
        mediaType: media?.kind,
        publishedAt: media?.status === "processing" ? null : now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await settle(platform, tx, post);
    return post.id;
  });
}

export async function signalPostsOf({ db, push }: Platform, mediaId: number): Promise<void> {
  const posts = await db.selectFrom("posts").select("id").where("mediaId", "=", mediaId).execute();
  for (const { id } of posts) push.signal(db, `post:${id}`);
}

/** Publishes the posts that were waiting for this file, or tells their author that it failed. */
export function publishWaiting(platform: Platform, mediaId: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    const media = await tx
      .selectFrom("media")
      .select(["ownerId", "status"])
      .where("id", "=", mediaId)
      .executeTakeFirst();
    const waiting = tx
      .selectFrom("posts")
      .select("id")
      .where("mediaId", "=", mediaId)
      .where("publishedAt", "is", null);
    if (!media || !(await waiting.executeTakeFirst())) return;
    platform.push.signal(tx, `user:${media.ownerId}`, POSTS_SIGNAL);
    if (media.status !== "ready") return;
    const published = await tx
      .updateTable("posts")
      .set({ publishedAt: now })
      .where("id", "in", waiting)
      .returningAll()
      .execute();
    for (const post of published) await settle(platform, tx, post);
  });
}

export function editPost(
  platform: Platform,
  id: number,
  viewer: Viewer,
  changes: PostChanges,
): Promise<void> {
  return transact(platform.db, async (tx) => {
    const before = await lockPost(tx, id, viewer);
    if (before.userId !== viewer.id) throw forbidden("not_author", msg("Only its author can edit a post."));
    const content = changes.content ?? before.content;
    const hashtags = tagsOf(changes.hashtags ?? sentTags(before), content);
    await rememberChoices(tx, viewer.id, changes, before);
    const post = await tx
      .updateTable("posts")
      .set({
        ...changes,
        sharesSound: changes.sharesSound && (await hasOwnSound(tx, before.mediaId)),
        hashtags,
        ...(await chooseMusic(tx, viewer.id, changes, before)),
        editedAt: content === before.content ? undefined : now,
      })
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await signalNotified(platform, tx, `post:${id}`);
    await settle(platform, tx, post);
    if (before.privacy === "public" && post.privacy !== "public")
      await platform.jobs.announce(tx, postsWithdrawn, { postIds: [id] });
    platform.push.signal(tx, `post:${id}`);
  });
}

export function deletePost(platform: Platform, id: number, viewer: Viewer): Promise<void> {
  return transact(platform.db, async (tx) => {
    const { userId } = await lockPost(tx, id, viewer);
    if (userId !== viewer.id && !hasRole(viewer.role, "moderator"))
      throw forbidden("not_author", msg("Only its author can delete a post."));
    if (userId !== viewer.id) {
      await overrule(tx, viewer, userId, "post_deleted", `post:${id}`);
      await notifyOwner(platform, tx, { did: "deleted", kind: "post", id, ownerId: userId });
    }
    platform.push.signal(tx, `post:${id}`);
    signalRankings(platform, tx);
    await removeSound(tx, id);
    await tx.deleteFrom("posts").where("id", "=", id).execute();
    await dropGrant(tx, postUse(id));
    await platform.jobs.announce(tx, postsWithdrawn, { postIds: [id] });
    await removeCommentsOn(tx, { subjectKind: "post", subjectId: id });
    await signalNotified(platform, tx, `post:${id}`);
  });
}
