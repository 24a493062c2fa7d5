import { sql } from "kysely";
import type { ForYouQuery } from "../../../contract/api/posts.ts";
import { hasFeature } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";
import { isPublished, shareRanking } from "../posts/index.ts";
import { loadPool, PER_SOURCE, type PostFacts } from "./pool.ts";
import type { Candidate } from "./ranking.ts";
import { isViewed, loadTaste, mayOffer } from "./reader.ts";

function tally<Key>(keys: Key[]): (key: Key) => number {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}

async function weigh(platform: Platform, me: number, query: ForYouQuery, pool: PostFacts[]) {
  const taste = await loadTaste(platform.db, me, query, pool);
  const { followedPosts, likedMoods, earlierAuthors } = taste;
  const feeling = hasFeature(platform, "moods") ? query.feeling : undefined;
  const barred = new Set([...taste.barred, ...query.seen, ...followedPosts.map(({ id }) => id)]);
  const followees = new Set([...taste.followees, ...followedPosts.map(({ userId }) => userId)]);
  const viewed = new Set(taste.viewed);
  const [likesOf, dismissalsOf, likesIn] = [
    tally(taste.likedAuthors),
    tally(taste.dismissedAuthors),
    tally(likedMoods),
  ];
  const pooled = pool.filter(({ id, userId }) => !barred.has(id) && userId !== me);
  // Field by field, since spreading is several times slower.
  const candidates = [...pooled, ...followedPosts].map(
    ({ id, userId, mood, ageHours, likes, watchers, watchedPercent, isNewCreator }): Candidate => ({
      id,
      userId,
      ageHours,
      likes,
      watchers,
      watchedPercent,
      isNewCreator,
      isFollowed: followees.has(userId),
      isViewed: viewed.has(id),
      authorLikes: likesOf(userId),
      authorDismissals: dismissalsOf(userId),
      moodFit: mood === feeling ? 1 : likesIn(mood) / (likedMoods.length || 1),
    }),
  );
  return { candidates, earlierAuthors, unviewed: pooled.filter(({ id }) => !viewed.has(id)).length };
}

/** From everyone's pool, which a crowd shares. Someone who has been through much of it gets one of their own. */
export async function loadCandidates(platform: Platform, me: number, query: ForYouQuery) {
  const { db } = platform;
  const pool = await shareRanking(platform, ["pool", query.mood, query.mediaType], () =>
    loadPool(db, query, sql`${isPublished} and privacy <> 'private'`),
  );
  const common = await weigh(platform, me, query, pool);
  const holdsAll = pool.length < PER_SOURCE;
  if (holdsAll || common.unviewed >= Math.max(query.limit, PER_SOURCE / 2)) return common;
  const offered = mayOffer(me, query.seen);
  return weigh(
    platform,
    me,
    query,
    await loadPool(db, query, sql`${offered} and not ${isViewed(me)}`, offered),
  );
}
