// Which posts a list holds.

import { type Expression, sql } from "kysely";
import { MAX_PAGE_SIZE, type Page } from "../../../contract/api/fields.ts";
import type { PostQuery } from "../../../contract/api/posts.ts";
import { cleanTag, tagKey } from "../../../contract/hashtags.ts";
import {
  anyOf,
  cutPage,
  type Db,
  decodeCursor,
  desc,
  pastCursor,
  placeIn,
  prepared,
  readPage,
  refreshScore,
  type Slots,
} from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isPublicComment } from "../comments/index.ts";
import { maySee } from "../social/index.ts";
import { belongsInFeed, mayOpen } from "./access.ts";
import { newestFollowed } from "./followed.ts";
import { postsAsSeenBy, showPosts, viewPosts } from "./views.ts";

type Filter = Page & Partial<Pick<PostQuery, "mood" | "mediaType" | "before">>;

/** After a post in the order of publishing. If that was deleted, the one made before it stands in. */
const comesAfter = (id: number | Expression<number>) => sql<boolean>`(posts.published_at, posts.id) < (
  (select published_at from posts mark
    where mark.id <= ${id} and mark.published_at is not null order by mark.id desc limit 1),
  ${id}
)`;

const NEWEST_FIRST = sql`posts.published_at desc, posts.id desc`;
const LATEST = [desc("posts.publishedAt"), desc("posts.id")];
/** That of the index `posts_on_profile`. */
const UNPUBLISHED_FIRST = [desc(sql`coalesce(posts.published_at, 'infinity')`), desc("posts.id")];

export const scorePosts = (db: Db) => refreshScore(db, "posts", "popularity", sql`likes + 2 * shares`);

function matching(db: Db, { mood, mediaType, before }: Omit<Filter, keyof Page>) {
  let query = db.selectFrom("posts").select("posts.id");
  if (mood) query = query.where("mood", "=", mood);
  if (mediaType) query = query.where("mediaType", "=", mediaType);
  return before ? query.where(comesAfter(before)) : query;
}

type FeedSlots = Slots<{ me: number; limit: number; id: number; publishedAt: string }>;

type Source = (db: Db, slots: FeedSlots, isPast: Expression<boolean>) => Expression<unknown>;

/** The limit is written out: for an unknown one, PostgreSQL expects to read a tenth of the table. */
const everyones: Source = (db, { me }, isPast) =>
  db
    .selectFrom("posts")
    .selectAll()
    .where(belongsInFeed({ id: me }))
    .where(isPast)
    .orderBy(NEWEST_FIRST)
    .limit(sql.lit(MAX_PAGE_SIZE + 1));

const followeds: Source = (db, { me, limit }, isPast) => {
  const wanted = matching(db, {})
    .where(belongsInFeed({ id: me }))
    .where(isPast);
  return sql`(select * from posts where id = any(array${newestFollowed(wanted, me, limit)}))`;
};

function preparedFeed(source: Source) {
  const from = (isPast: (place: FeedSlots) => Expression<boolean>) =>
    prepared((db, slots: FeedSlots) =>
      postsAsSeenBy(db, slots.me, source(db, slots, isPast(slots)))
        .select(placeIn(LATEST))
        .orderBy(NEWEST_FIRST)
        .limit(slots.limit),
    );
  return {
    firstPage: from(() => sql`true`),
    pageAfterPost: from(({ id }) => comesAfter(id)),
    pageAfterCursor: from(
      ({ publishedAt, id }) => sql`(posts.published_at, posts.id) < (${publishedAt}, ${id})`,
    ),
  };
}

const [LATEST_FEED, FOLLOWING_FEED] = [preparedFeed(everyones), preparedFeed(followeds)];

async function plainFeed(db: Db, me: number, isFollowing: boolean, page: Filter) {
  const { firstPage, pageAfterPost, pageAfterCursor } = isFollowing ? FOLLOWING_FEED : LATEST_FEED;
  const { cursor, before = 0 } = page;
  const [publishedAt = "", id = before] = cursor?.after ? decodeCursor(cursor.after, LATEST.length) : [];
  const withoutCursor = before ? pageAfterPost : firstPage;
  const read = publishedAt ? pageAfterCursor : withoutCursor;
  const rows = await read(db, { me, limit: page.limit + 1, id: Number(id), publishedAt });
  return showPosts(db, me, cutPage(rows, page));
}

export async function latestPosts(db: Db, viewer: Viewer | null, { feed, tag, track, ...filter }: PostQuery) {
  const { mood, mediaType, limit, offset } = filter;
  const me = viewer?.id ?? 0;
  const isPlain = !(tag || track || mood || mediaType || offset);
  if (isPlain) return plainFeed(db, me, feed === "following", filter);

  let posts = matching(db, filter).where(belongsInFeed(viewer));
  if (track) posts = posts.where("trackId", "=", track);
  if (tag)
    posts = posts.where(
      sql<boolean>`posts.id in (select post_id from post_tags where key = ${tagKey(cleanTag(tag) ?? "")})`,
    );
  if (feed === "following") {
    const followed = newestFollowed(posts.where(pastCursor(filter, LATEST)), me, offset + limit + 1);
    posts = matching(db, {}).where(sql<boolean>`posts.id in ${followed}`);
  }
  const ids = (await readPage(posts, filter, LATEST)).map(({ id }) => id);
  return viewPosts(db, ids, viewer);
}

export function postsBy(db: Db, userId: number, viewer: Viewer | null, filter: Filter) {
  const posts = matching(db, filter).where("userId", "=", userId).where(mayOpen(viewer));
  return readPage(posts, filter, UNPUBLISHED_FIRST);
}

export function postsMarkedBy(
  db: Db,
  table: "postLikes" | "postSaves",
  userId: number,
  viewer: Viewer | null,
  page: Page,
) {
  const marked = db
    .selectFrom(`${table} as mark`)
    .innerJoin("posts", "posts.id", "mark.postId")
    .select("posts.id")
    .where("mark.userId", "=", userId)
    .where(maySee(viewer?.id, userId))
    .where(mayOpen(viewer));
  return readPage(marked, page, [desc("mark.createdAt"), desc("posts.id")]);
}

export function repliesBy(db: Db, userId: number, viewer: Viewer | null, { before, ...page }: Filter) {
  const query = db
    .selectFrom("comments")
    .innerJoin("posts", "posts.id", "comments.subjectId")
    .select(["comments.id", "comments.content", "comments.createdAt", "posts.id as postId"])
    .where((eb) => eb.and({ subjectKind: "post", "comments.userId": userId }))
    .where(isPublicComment(sql.ref("posts.userId")))
    .where(maySee(viewer?.id, userId))
    .where(mayOpen(viewer));
  return readPage(before ? query.where("comments.id", "<", before) : query, page, [desc("comments.id")]);
}

export async function countPosts(db: Db, userId: number, viewer: Viewer | null): Promise<number> {
  const { posts } = await db
    .selectFrom("posts")
    .select((eb) => eb.fn.count<number>("publishedAt").as("posts"))
    .where("userId", "=", userId)
    .where(mayOpen(viewer))
    .executeTakeFirstOrThrow();
  return posts;
}

export const stillInFeed = (db: Db, ids: number[], viewer: Viewer | null) =>
  db.selectFrom("posts").select("id").where("id", "=", anyOf(ids)).where(belongsInFeed(viewer)).execute();
