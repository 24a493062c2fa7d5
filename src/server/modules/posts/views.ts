import { type Expression, type InferResult, sql } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import type { Post } from "../../../contract/api/posts.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, prepared, type Slots } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { personRow, toPerson } from "../accounts/index.ts";
import { commentCount } from "../comments/index.ts";
import { showMedia } from "../media/index.ts";
import { trackIfOpen } from "../music/index.ts";
import { mayOpen } from "./access.ts";
import { mayAnswer } from "./answering.ts";
import { type Body, loadBodies, unlessNull } from "./bodies.ts";

function statusOf(isPublished: boolean, media: Media | null): Post["status"] {
  if (isPublished) return "published";
  return media?.status === "failed" ? "failed" : "processing";
}

/** The id is passed through `answered`, because inside, `posts` means the original. */
function authorIfOpen(db: Db, me: Expression<number>, id: Expression<number>) {
  const author = db
    .selectFrom("posts")
    .select(personRow(db, sql.ref("posts.userId")).as("author"))
    .where("posts.id", "=", sql.ref<number>("answered.id"))
    .where(mayOpen({ id: me }));
  return sql<
    InferResult<typeof author>[number]["author"]
  >`(select ${author} from (select ${id} as id) answered)`;
}

/** What a page needs to know of each post and its reader. The caller adds who may see which, and then calls `showPosts`. */
export function postsAsSeenBy(db: Db, me: Expression<number>) {
  const isMarked = (table: string) =>
    sql<boolean>`exists (select from ${sql.table(table)} mark where mark.post_id = posts.id and mark.user_id = ${me})`;
  return db
    .selectFrom("posts")
    .select([
      "id",
      "privacy",
      unlessNull("posts.trackId", (id) => trackIfOpen(db, me, id).$asScalar()).as("trackId"),
      unlessNull("posts.duetOfId", (id) => authorIfOpen(db, me, id)).as("originalAuthor"),
      mayAnswer(me).as("mayAnswer"),
      commentCount("post", sql.ref("posts.id"), { curator: sql.ref("posts.userId"), reader: me }).as(
        "comments",
      ),
      isMarked("postLikes").as("isLiked"),
      isMarked("postSaves").as("isSaved"),
      sql<boolean>`exists (select from follows where follower_id = ${me} and followee_id = posts.user_id)`.as(
        "isFollowing",
      ),
    ]);
}

type Seen = InferResult<ReturnType<typeof postsAsSeenBy>>[number];

function duetOf({ duetOfId: id, file }: Body, { originalAuthor }: Seen): Post["duet"] {
  if (!id) return null;
  const isHidden = Boolean(file?.isRecalled);
  return { original: originalAuthor && !isHidden ? { id, user: toPerson(originalAuthor) } : null, isHidden };
}

/** Field by field, since spreading a row is several times slower. */
function toPost(row: Body, seen: Seen): Post {
  const file = row.file && showMedia(row.file);
  // Once published, a file fails only by being removed with something else that used it.
  const media = row.isPublished && file?.status === "failed" ? null : file;
  return {
    id: row.id,
    userId: row.author.id,
    user: toPerson(row.author),
    sponsor: row.sponsor && toPerson(row.sponsor),
    content: row.content,
    mood: row.mood,
    hashtags: row.hashtags,
    musicTrack: row.musicTrack,
    trackId: seen.trackId,
    soundId: row.soundId,
    answerableBy: row.answerableBy,
    sharesSound: row.sharesSound,
    mayAnswer: seen.mayAnswer,
    mayUseSound: row.offersSound && Boolean(row.soundId && media),
    duet: duetOf(row, seen),
    isAiGenerated: row.isAiGenerated,
    privacy: row.privacy,
    status: statusOf(row.isPublished, media),
    media,
    mediaType: media && row.mediaType,
    mediaUrl: media?.url ?? null,
    likes: row.likes,
    comments: seen.comments,
    shares: row.shares,
    isLiked: seen.isLiked,
    isSaved: seen.isSaved,
    isFollowing: seen.isFollowing,
    createdAt: row.shownAt.toISOString(),
    editedAt: row.editedAt?.toISOString() ?? null,
  };
}

/** A post that was deleted since it was seen, or is now for other people, is left out. */
export async function showPosts(db: Db, posts: Seen[]): Promise<Post[]> {
  if (posts.length === 0) return [];
  const bodies = await loadBodies(
    db,
    posts.map(({ id }) => id),
  );
  return posts.flatMap((seen) => {
    const body = bodies.find(seen.id);
    return body?.privacy === seen.privacy ? toPost(body, seen) : [];
  });
}

const selectPosts = prepared((db, { ids, me }: Slots<{ ids: number[]; me: number }>) =>
  postsAsSeenBy(db, me)
    .where("id", "=", anyOf(ids))
    .where(mayOpen({ id: me }))
    .orderBy(sql`array_position(${ids}::int[], id)`),
);

/** Those of these posts that `viewer` may open, in the order given. */
export async function viewPosts(db: Db, ids: number[], viewer: Viewer | null): Promise<Post[]> {
  if (ids.length === 0) return [];
  return showPosts(db, await selectPosts(db, { ids, me: viewer?.id ?? 0 }));
}

export async function viewPost(db: Db, id: number, viewer: Viewer | null): Promise<Post> {
  const [post] = await viewPosts(db, [id], viewer);
  if (!post) throw notFound(msg("That post doesn't exist."));
  return post;
}
