import { type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "../../platform/database/tables.ts";

/**
 * The ids of the newest `count` of these posts by people whom the reader follows, in no order. They can only be
 * by the `count` authors who posted last, so the cost doesn't depend on how much anyone has ever posted.
 */
export function newestFollowed(
  posts: SelectQueryBuilder<Tables, "posts", { id: number }>,
  readerId: number,
  count: number,
) {
  const byAuthor = posts
    .select("posts.publishedAt")
    .where(sql<boolean>`posts.user_id = author.followee_id`)
    .orderBy(sql`posts.published_at desc, posts.id desc`);
  const newest = sql`order by post.published_at desc, post.id desc limit ${count}`;
  return sql<number>`(
    select post.id from (
      select author.followee_id from follows author, lateral ${byAuthor.limit(1)} post
      where author.follower_id = ${readerId} ${newest}
    ) author, lateral ${byAuthor.limit(count)} post ${newest}
  )`;
}
