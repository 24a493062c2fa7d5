// Which posts a list holds.

import { type Expression, sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import { MAX_PAGE_SIZE } from "../../../contract/api/fields.ts";
import type { PostQuery } from "../../../contract/api/posts.ts";
import { cleanTag, tagKey } from "../../../contract/hashtags.ts";
import { anyOf, type Db, prepared, type Slots } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isPublicComment } from "../comments/index.ts";
import { maySee } from "../social/index.ts";
import { belongsInFeed, mayOpen } from "./access.ts";
import { newestFollowed } from "./followed.ts";
import { shownPosts, toPost, viewPosts } from "./views.ts";

type Filter = Page & Partial<Pick<PostQuery, "mood" | "mediaType" | "before">>;

/** After a post in the order of publishing. If that was deleted, the one made before it stands in. */
const comesAfter = (id: number | Expression<number>) => sql<boolean>`(posts.published_at, posts.id) < (
  (select published_at from posts mark
    where mark.id <= ${id} and mark.published_at is not null order by mark.id desc limit 1),
  ${id}
)`;

const NEWEST_FIRST = sql`posts.published_at desc, posts.id desc`;

function matching(db: Db, { mood, mediaType, before }: Omit<Filter, keyof Page>) {
  let query = db.selectFrom("posts").select("posts.id");
  if (mood) query = query.where("mood", "=", mood);
  if (mediaType) query = query.where("mediaType", "=", mediaType);
  return before ? query.where(comesAfter(before)) : query;
}

function pageOf(posts: ReturnType<typeof matching>, { limit, offset }: Page) {
  return posts.orderBy(NEWEST_FIRST).limit(limit).offset(offset).execute();
}

/** The inner limit is written out: for an unknown one, PostgreSQL expects to read a tenth of the table. */
const preparedFeed = (isContinued: boolean) =>
  prepared((db, { me, limit, before }: Slots<{ me: number; limit: number; before: number | undefined }>) => {
    const newest = db
      .selectFrom("posts")
      .select(["id", "publishedAt"])
      .where(belongsInFeed({ id: me }))
      .$if(isContinued, (query) => query.where(comesAfter(before.$notNull())))
      .orderBy(NEWEST_FIRST)
      .limit(sql.lit(MAX_PAGE_SIZE));
    const page = db.selectFrom(newest.as("posts")).select("id").orderBy(NEWEST_FIRST).limit(limit);
    return shownPosts(db, me).where(sql<boolean>`id = any(array${page})`).orderBy(NEWEST_FIRST);
  });
const [firstPage, laterPage] = [preparedFeed(false), preparedFeed(true)];

export async function latestPosts(db: Db, viewer: Viewer | null, { feed, tag, track, ...filter }: PostQuery) {
  const { mood, mediaType, before, limit, offset } = filter;
  const me = viewer?.id ?? 0;
  const isPlain = feed !== "following" && !(tag || track || mood || mediaType || offset);
  if (isPlain) return (await (before ? laterPage : firstPage)(db, { me, limit, before })).map(toPost);

  let posts = matching(db, filter).where(belongsInFeed(viewer));
  if (track) posts = posts.where("trackId", "=", track);
  if (tag)
    posts = posts.where(
      sql<boolean>`posts.id in (select post_id from post_tags where key = ${tagKey(cleanTag(tag) ?? "")})`,
    );
  if (feed === "following")
    posts = matching(db, {}).where(sql<boolean>`posts.id in ${newestFollowed(posts, me, offset + limit)}`);
  const ids = (await pageOf(posts, filter)).map(({ id }) => id);
  return viewPosts(db, ids, viewer);
}

export function postsBy(db: Db, userId: number, viewer: Viewer | null, filter: Filter) {
  return pageOf(matching(db, filter).where("userId", "=", userId).where(mayOpen(viewer)), filter);
}

export function postsMarkedBy(
  db: Db,
  table: "postLikes" | "postSaves",
  userId: number,
  viewer: Viewer | null,
  { limit, offset }: Page,
) {
  return db
    .selectFrom(`${table} as mark`)
    .innerJoin("posts", "posts.id", "mark.postId")
    .select("posts.id")
    .where("mark.userId", "=", userId)
    .where(maySee(viewer?.id, userId))
    .where(mayOpen(viewer))
    .orderBy(sql`mark.created_at desc, posts.id desc`)
    .limit(limit)
    .offset(offset)
    .execute();
}

export function repliesBy(
  db: Db,
  userId: number,
  viewer: Viewer | null,
  { limit, before }: Pick<Filter, "limit" | "before">,
) {
  const query = db
    .selectFrom("comments")
    .innerJoin("posts", "posts.id", "comments.subjectId")
    .select(["comments.id", "comments.content", "comments.createdAt", "posts.id as postId"])
    .where((eb) => eb.and({ subjectKind: "post", "comments.userId": userId }))
    .where(isPublicComment(sql.ref("posts.userId")))
    .where(maySee(viewer?.id, userId))
    .where(mayOpen(viewer))
    .orderBy("comments.id", "desc")
    .limit(limit);
  return (before ? query.where("comments.id", "<", before) : query).execute();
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
