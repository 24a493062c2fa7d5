import { type Expression, type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "../../platform/database/tables.ts";

type Value = number | Expression<number>;

type Posts = SelectQueryBuilder<Tables, "posts", { id: number }>;

const newestByAuthor = (posts: Posts) =>
  posts
    .select("posts.publishedAt")
    .where(sql<boolean>`posts.user_id = author.followee_id`)
    .orderBy(sql`posts.published_at desc, posts.id desc`);

const newest = (count: Value) => sql`order by post.published_at desc, post.id desc limit ${count}`;

/** The newest `count` of these posts by people whom the reader follows, with an equal few at most from each. */
export function sampleFollowed(posts: Posts, readerId: Value, count: Value) {
  const few = sql<number>`(select 1 + ${count}::int / greatest(1, count(*)) from follows where follower_id = ${readerId})`;
  return sql`(
    select post.*, author.followee_id from follows author, lateral ${newestByAuthor(posts).limit(few)} post
    where author.follower_id = ${readerId} ${newest(count)}
  )`;
}

/**
 * The ids of the newest `count` of these posts by people whom the reader follows, newest first. A sample shows who
 * can be among them and how far back they reach, so the cost doesn't depend on how much anyone has posted.
 */
export function newestFollowed(posts: Posts, readerId: Value, count: Value) {
  const isInReach = sql<boolean>`posts.published_at >= (
    select case when count(*) = ${count} then min(published_at) else '-infinity' end from sample
  )`;
  return sql<number>`(
    with sample as materialized ${sampleFollowed(posts, readerId, count)}
    select post.id from (select distinct followee_id from sample) author,
      lateral ${newestByAuthor(posts).where(isInReach).limit(count)} post ${newest(count)}
  )`;
}
