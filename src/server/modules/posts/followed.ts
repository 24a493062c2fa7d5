import { type Expression, type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "../../platform/database/tables.ts";

type Value = number | Expression<number>;

/**
 * The ids of the newest `count` of these posts by people whom the reader follows, newest first. A few from each
 * author show who can be among them and how far back they reach, so the cost doesn't depend on how much anyone has posted.
 */
export function newestFollowed(
  posts: SelectQueryBuilder<Tables, "posts", { id: number }>,
  readerId: Value,
  count: Value,
) {
  const byAuthor = posts
    .select("posts.publishedAt")
    .where(sql<boolean>`posts.user_id = author.followee_id`)
    .orderBy(sql`posts.published_at desc, posts.id desc`);
  const few = sql<number>`(select 1 + ${count}::int / greatest(1, count(*)) from follows where follower_id = ${readerId})`;
  const newest = sql`order by post.published_at desc, post.id desc limit ${count}`;
  const isInReach = sql<boolean>`posts.published_at >= (
    select case when count(*) = ${count} then min(published_at) else '-infinity' end from sample
  )`;
  return sql<number>`(
    with sample as materialized (
      select author.followee_id, post.published_at from follows author, lateral ${byAuthor.limit(few)} post
      where author.follower_id = ${readerId} ${newest}
    )
    select post.id from (select distinct followee_id from sample) author,
      lateral ${byAuthor.where(isInReach).limit(count)} post ${newest}
  )`;
}
