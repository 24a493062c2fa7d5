// Which posts a list holds, as ids.

import { sql } from "kysely";
import type { PostQuery } from "../../../contract/api/posts.ts";
import { cleanTag, tagKey } from "../../../contract/hashtags.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isPublicComment } from "../comments/index.ts";
import { maySee } from "../social/index.ts";
import { belongsInFeed, mayOpen } from "./access.ts";

type Page = Pick<PostQuery, "limit" | "offset">;
type Filter = Page & Partial<Pick<PostQuery, "mood" | "mediaType" | "before">>;

/** After a post in the order of publishing. If that was deleted, the one made before it stands in. */
const comesAfter = (id: number) => sql<boolean>`(posts.published_at, posts.id) < (
  (select published_at from posts mark where mark.id <= ${id} and mark.published_at is not null order by mark.id desc limit 1),
  ${id}
)`;

function newestFirst(db: Db, { mood, mediaType, before, limit, offset }: Filter) {
  let query = db
    .selectFrom("posts")
    .select("posts.id")
    .orderBy(sql`posts.published_at desc, posts.id desc`)
    .limit(limit)
    .offset(offset);
  if (mood) query = query.where("mood", "=", mood);
  if (mediaType) query = query.where("mediaType", "=", mediaType);
  return before ? query.where(comesAfter(before)) : query;
}

export function latestPosts(db: Db, viewer: Viewer | null, { feed, tag, track, ...filter }: PostQuery) {
  let query = newestFirst(db, filter).where(belongsInFeed(viewer));
  if (feed === "following") {
    query = query.where(
      sql<boolean>`posts.user_id in (select followee_id from follows where follower_id = ${viewer?.id ?? 0})`,
    );
  }
  if (track) query = query.where("trackId", "=", track);
  if (tag)
    query = query.where(
      sql<boolean>`posts.id in (select post_id from post_tags where key = ${tagKey(cleanTag(tag) ?? "")})`,
    );
  return query.execute();
}

export function postsBy(db: Db, userId: number, viewer: Viewer | null, filter: Filter) {
  return newestFirst(db, filter).where("userId", "=", userId).where(mayOpen(viewer)).execute();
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
