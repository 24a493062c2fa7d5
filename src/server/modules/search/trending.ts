import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Topic, TrendingQuery } from "../../../contract/api/search.ts";
import { tagKey } from "../../../contract/hashtags.ts";
import type { ExploreCategory } from "../../../contract/search.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { type Message, msg } from "../../../contract/words.ts";
import {
  type Db,
  desc,
  prepared,
  readPlaces,
  type Slots,
  secondsFromNow,
} from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { inEveryLanguage } from "../../platform/word-lists.ts";
import { belongsInFeed, readRanking, shareRanking } from "../posts/index.ts";
import { wantsToSee } from "../social/index.ts";

const TOPIC_DAYS = 7;
/** Trends are read from this many of the newest posts, so that their cost doesn't grow with the site. */
const RECENT_POSTS = 5_000;
/** A post this much older needs ten times the likes to rank the same. */
const TENFOLD_SECONDS = 2 * DAY_SECONDS;

/** A post is in a category if it has one of these hashtags, in any language. So every reader gets the same posts. */
const CATEGORY_TAGS: Record<ExploreCategory, Message> = {
  music: msg("music, singing, song, cover, guitar, piano, drums, jazz, rap, beats, lofi"),
  dance: msg("dance, dancing, choreography, salsa, ballet, breaking, footwork, disco"),
  art: msg("art, drawing, painting, illustration, design, photography, fashion, craft"),
  comedy: msg("comedy, funny, joke, prank, pranks, sketch, standup, meme"),
  tech: msg("tech, technology, coding, robot, robots, gadgets, science, ai"),
};

export function recentPublicPosts(db: Db, viewer: Viewer | null) {
  return db
    .selectFrom("posts")
    .select(["id", "userId", "likes", "shares", "popularity", "publishedAt"])
    .where("privacy", "=", "public")
    .where(belongsInFeed(viewer))
    .orderBy("publishedAt", "desc")
    .limit(RECENT_POSTS);
}

/** By how many people used each, so that one person can't make a trend by repeating it. */
function rankTopics(db: Db, viewer: Viewer | null, limit: number) {
  const thisWeek = recentPublicPosts(db, viewer).where(
    "publishedAt",
    ">",
    secondsFromNow(-TOPIC_DAYS * DAY_SECONDS),
  );
  const authorsToday = sql`count(distinct user_id) filter (where published_at > ${secondsFromNow(-DAY_SECONDS)})`;
  // The offset keeps it a lookup for each post. As a plain join, PostgreSQL reads every tag of every post.
  const tags = sql<{
    key: string;
    tag: string;
  }>`(select key, tag from post_tags where post_id = recent.id offset 0)`;
  return db
    .selectFrom(thisWeek.as("recent"))
    .crossJoinLateral(tags.as("tags"))
    .select([
      sql<string>`mode() within group (order by tag)`.as("hashtag"),
      sql<number>`count(*)`.as("posts"),
      sql<string>`string_agg(distinct user_id::text, ',')`.as("authors"),
    ])
    .groupBy("key")
    .orderBy(sql`count(distinct user_id) desc, ${authorsToday} desc, max(likes) desc, key`)
    .limit(limit)
    .execute();
}

const selectUnwanted = prepared((db, { authors, me }: Slots<{ authors: string; me: number }>) =>
  db
    .selectFrom(sql`unnest(${authors}::int[])`.as("author"))
    .select(sql`1`.as("found"))
    .where(sql<boolean>`not ${wantsToSee(me, sql.ref("author"))}`)
    .limit(sql.lit(1)),
);

/** Leaving people out can only lower a topic. So a guest's list is the reader's too, unless they shun someone in it. */
export async function trendingTopics(
  platform: Platform,
  viewer: Viewer | null,
  limit: number,
): Promise<Topic[]> {
  const { db } = platform;
  const common = await shareRanking(platform, ["topics", limit], () => rankTopics(db, null, limit));
  const authors = `{${common.map((topic) => topic.authors)}}`;
  const isOwn = viewer && (await selectUnwanted(db, { authors, me: viewer.id })).length > 0;
  const topics = isOwn ? await rankTopics(db, viewer, limit) : common;
  return topics.map(({ hashtag, posts }, index) => ({ id: index + 1, hashtag, posts }));
}

function rankPosts(db: Db, { mood, category }: TrendingQuery, page: Page) {
  let recent = recentPublicPosts(db, null);
  if (mood) recent = recent.where("mood", "=", mood);
  if (category) {
    const keys = inEveryLanguage(CATEGORY_TAGS[category]).map(tagKey);
    const tagged = db.selectFrom("postTags").select("postId").where("key", "in", keys);
    recent = recent.where("id", "in", tagged);
  }
  // The present time is no part of it, so the order holds from one page to the next.
  const heat = sql`log(1 + popularity) + extract(epoch from published_at) / ${TENFOLD_SECONDS}`;
  return readPlaces(db.selectFrom(recent.as("recent")).select("id"), page, [desc(heat), desc("id")]);
}

export const trendingPosts = (platform: Platform, viewer: Viewer | null, query: TrendingQuery) =>
  readRanking(platform, viewer, query, ["trending", query.mood, query.category], (part) =>
    rankPosts(platform.db, query, part),
  );
