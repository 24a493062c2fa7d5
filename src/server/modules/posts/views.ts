import { type Expression, type InferResult, sql } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import type { Post } from "../../../contract/api/posts.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, prepared, type Slots } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { personRow, toPerson } from "../accounts/index.ts";
import { commentCount } from "../comments/index.ts";
import { mediaRow, showMedia } from "../media/index.ts";
import { trackIfOpen } from "../music/index.ts";
import { mayOpen } from "./access.ts";

function statusOf(isPublished: boolean, media: Media | null): Post["status"] {
  if (isPublished) return "published";
  return media?.status === "failed" ? "failed" : "processing";
}

/** Most posts have no sponsor, file or track, and then nothing is looked up. */
function unlessNull<Value>(column: string, lookUp: (id: Expression<number>) => Expression<Value>) {
  const id = sql.ref<number>(column);
  return sql<Value | null>`case when ${id} is not null then ${lookUp(id)} end`;
}

/** All that `toPost` needs, so that a page is one query. The caller adds who may see which. */
export function shownPosts(db: Db, me: Expression<number>) {
  const isMarked = (table: string) =>
    sql<boolean>`exists (select from ${sql.table(table)} mark where mark.post_id = posts.id and mark.user_id = ${me})`;
  return db
    .selectFrom("posts")
    .select(["id", "content", "mood", "hashtags", "musicTrack", "isAiGenerated", "privacy"])
    .select(["mediaType", "likes", "shares", "editedAt"])
    .select([
      sql<Date>`coalesce(published_at, created_at)`.as("shownAt"),
      sql<boolean>`published_at is not null`.as("isPublished"),
      personRow(db, sql.ref("posts.userId")).$notNull().as("author"),
      unlessNull("posts.sponsorId", (id) => personRow(db, id)).as("sponsor"),
      unlessNull("posts.mediaId", (id) => mediaRow(db, id)).as("file"),
      unlessNull("posts.trackId", (id) => trackIfOpen(db, me, id).$asScalar()).as("trackId"),
      commentCount("post", sql.ref("posts.id"), { curator: sql.ref("posts.userId"), reader: me }).as(
        "comments",
      ),
      sql<number | null>`(select id from tracks where post_id = posts.id and not tracks.removed)`.as(
        "soundId",
      ),
      isMarked("postLikes").as("isLiked"),
      isMarked("postSaves").as("isSaved"),
      sql<boolean>`exists (select from follows where follower_id = ${me} and followee_id = posts.user_id)`.as(
        "isFollowing",
      ),
    ]);
}

/** Field by field, since spreading a row is several times slower. */
export function toPost(row: InferResult<ReturnType<typeof shownPosts>>[number]): Post {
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
    trackId: row.trackId,
    soundId: row.soundId,
    isAiGenerated: row.isAiGenerated,
    privacy: row.privacy,
    status: statusOf(row.isPublished, media),
    media,
    mediaType: media && row.mediaType,
    mediaUrl: media?.url ?? null,
    likes: row.likes,
    comments: row.comments,
    shares: row.shares,
    isLiked: row.isLiked,
    isSaved: row.isSaved,
    isFollowing: row.isFollowing,
    createdAt: row.shownAt.toISOString(),
    editedAt: row.editedAt?.toISOString() ?? null,
  };
}

const selectPosts = prepared((db, { ids, me }: Slots<{ ids: number[]; me: number }>) =>
  shownPosts(db, me)
    .where("id", "=", anyOf(ids))
    .where(mayOpen({ id: me }))
    .orderBy(sql`array_position(${ids}::int[], id)`),
);

/** Those of these posts that `viewer` may open, in the order given and in one query. */
export async function viewPosts(db: Db, ids: number[], viewer: Viewer | null): Promise<Post[]> {
  if (ids.length === 0) return [];
  return (await selectPosts(db, { ids, me: viewer?.id ?? 0 })).map(toPost);
}

export async function viewPost(db: Db, id: number, viewer: Viewer | null): Promise<Post> {
  const [post] = await viewPosts(db, [id], viewer);
  if (!post) throw notFound(msg("That post doesn't exist."));
  return post;
}
