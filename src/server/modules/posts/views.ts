import { type Expression, type InferResult, sql } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import type { Post } from "../../../contract/api/posts.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, prepared, type Slots } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isSuspended, personRow, toPerson } from "../accounts/index.ts";
import { commentCount } from "../comments/index.ts";
import { mediaRow, showMedia } from "../media/index.ts";
import { trackIfOpen } from "../music/index.ts";
import { mayOpen } from "./access.ts";
import { mayAnswer } from "./answering.ts";

function statusOf(isPublished: boolean, media: Media | null): Post["status"] {
  if (isPublished) return "published";
  return media?.status === "failed" ? "failed" : "processing";
}

/** Most posts have no sponsor, file or track, and then nothing is looked up. */
function unlessNull<Value>(column: string, lookUp: (id: Expression<number>) => Expression<Value>) {
  const id = sql.ref<number>(column);
  return sql<Value | null>`case when ${id} is not null then ${lookUp(id)} end`;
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

/** All that `toPost` needs, so that a page is one query. The caller adds who may see which. */
export function shownPosts(db: Db, me: Expression<number>) {
  const isMarked = (table: string) =>
    sql<boolean>`exists (select from ${sql.table(table)} mark where mark.post_id = posts.id and mark.user_id = ${me})`;
  return db
    .selectFrom("posts")
    .select(["id", "content", "mood", "hashtags", "musicTrack", "isAiGenerated", "privacy"])
    .select(["mediaType", "likes", "shares", "editedAt", "answerableBy", "sharesSound", "duetOfId"])
    .select([
      sql<Date>`coalesce(published_at, created_at)`.as("shownAt"),
      sql<boolean>`published_at is not null`.as("isPublished"),
      personRow(db, sql.ref("posts.userId")).$notNull().as("author"),
      unlessNull("posts.sponsorId", (id) => personRow(db, id)).as("sponsor"),
      unlessNull("posts.mediaId", (id) => mediaRow(db, id)).as("file"),
      unlessNull("posts.trackId", (id) => trackIfOpen(db, me, id).$asScalar()).as("trackId"),
      unlessNull("posts.duetOfId", (id) => authorIfOpen(db, me, id)).as("originalAuthor"),
      mayAnswer(me).as("mayAnswer"),
      sql<boolean>`shares_sound and privacy = 'public' and not ${isSuspended(sql.ref("posts.userId"))}`.as(
        "offersSound",
      ),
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

type Row = InferResult<ReturnType<typeof shownPosts>>[number];

function duetOf({ duetOfId: id, originalAuthor, file }: Row): Post["duet"] {
  if (!id) return null;
  const isHidden = Boolean(file?.isRecalled);
  return { original: originalAuthor && !isHidden ? { id, user: toPerson(originalAuthor) } : null, isHidden };
}

/** Field by field, since spreading a row is several times slower. */
export function toPost(row: Row): Post {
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
    answerableBy: row.answerableBy,
    sharesSound: row.sharesSound,
    mayAnswer: row.mayAnswer,
    mayUseSound: row.offersSound && Boolean(row.soundId && media),
    duet: duetOf(row),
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
