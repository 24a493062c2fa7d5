import { type Expression, type InferResult, type Selectable, sql } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import type { Post } from "../../../contract/api/posts.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, prepared, type Slots } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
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

/** What a page needs to know of each post and its reader. The caller adds who may see which, and then calls `showPosts`. */
export function postsAsSeenBy(db: Db, me: Expression<number>, among: Expression<unknown> = sql`posts`) {
  const isMarked = (table: string) =>
    sql<boolean>`exists (select from ${sql.table(table)} mark where mark.post_id = posts.id and mark.user_id = ${me})`;
  return db
    .selectFrom(sql<Selectable<Tables["posts"]>>`${among}`.as("posts"))
    .select([
      "id",
      "privacy",
      unlessNull("posts.trackId", (id) => trackIfOpen(db, me, id).$asScalar()).as("trackId"),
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

const selectOriginals = prepared((db, { ids, me }: Slots<{ ids: number[]; me: number }>) =>
  db
    .selectFrom("posts")
    .select(["id", personRow(db, sql.ref("posts.userId")).$notNull().as("author")])
    .where("id", "=", anyOf(ids))
    .where(mayOpen({ id: me })),
);

/** The posts that duets answer, of those that the reader may open. */
type Originals = Awaited<ReturnType<typeof selectOriginals>>;

function duetOf({ duetOfId: id, file }: Body, originals: Originals): Post["duet"] {
  if (!id) return null;
  const isHidden = Boolean(file?.isRecalled);
  const author = originals.find((original) => original.id === id)?.author;
  return { original: author && !isHidden ? { id, user: toPerson(author) } : null, isHidden };
}

/** Field by field, since spreading a row is several times slower. */
function toPost(row: Body, seen: Seen, originals: Originals): Post {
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
    duet: duetOf(row, originals),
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
export async function showPosts(db: Db, me: number, posts: Seen[]): Promise<Post[]> {
  if (posts.length === 0) return [];
  const bodies = await loadBodies(
    db,
    posts.map(({ id }) => id),
  );
  // Asked apart, since few pages have a duet, and even an unused part of a query takes time to set up.
  const ids = posts.flatMap(({ id }) => bodies.find(id)?.duetOfId ?? []);
  const originals = ids.length > 0 ? await selectOriginals(db, { ids, me }) : [];
  return posts.flatMap((seen) => {
    const body = bodies.find(seen.id);
    return body?.privacy === seen.privacy ? toPost(body, seen, originals) : [];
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
  const me = viewer?.id ?? 0;
  return showPosts(db, me, await selectPosts(db, { ids, me }));
}

export async function viewPost(db: Db, id: number, viewer: Viewer | null): Promise<Post> {
  const [post] = await viewPosts(db, [id], viewer);
  if (!post) throw notFound(msg("That post doesn't exist."));
  return post;
}
