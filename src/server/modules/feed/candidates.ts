import { sql } from "kysely";
import type { ForYouQuery } from "../../../contract/api/posts.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { anyOf, type Db, now, secondsFromNow } from "../../platform/database/index.ts";
import { isFeatureOn } from "../../platform/features.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { belongsInFeed, newestFollowed } from "../posts/index.ts";
import { AUTHOR_GAP, type Candidate } from "./ranking.ts";

/** Ranking looks at this many posts from each source, so that its cost doesn't grow with the site. */
const PER_SOURCE = 100;
const RECENT_MARKS = 200;
const POPULAR_DAYS = 3;
/** On a busy site three days hold too many posts to sort, so the popular are chosen among this many. */
const POPULAR_AMONG = 5_000;
/** A creator is new until they have this many posts. */
const NEW_CREATOR_POSTS = 4;

function candidateIds(db: Db, viewer: Viewer | null, { mood, mediaType, seen }: ForYouQuery) {
  const me = viewer?.id ?? 0;
  const isMarkedIn = (table: string) =>
    sql<boolean>`exists (select from ${sql.table(table)} where post_id = posts.id and user_id = ${me})`;
  let eligible = db
    .selectFrom("posts")
    .select("posts.id")
    .where(belongsInFeed(viewer))
    .where("posts.userId", "<>", me)
    .where(sql<boolean>`posts.id <> all(${seen}::int[]) and not ${isMarkedIn("postDismissals")}`);
  if (mood) eligible = eligible.where("mood", "=", mood);
  if (mediaType) eligible = eligible.where("mediaType", "=", mediaType);

  const unviewed = eligible.where(sql<boolean>`not ${isMarkedIn("postViews")}`);
  const newest = unviewed.orderBy("publishedAt", "desc").limit(PER_SOURCE);
  const followed = newestFollowed(unviewed, me, PER_SOURCE);
  const recent = db
    .selectFrom("posts")
    .select(["id", "likes"])
    .where("publishedAt", ">", secondsFromNow(-POPULAR_DAYS * DAY_SECONDS))
    .where((eb) => eb.and(mood ? { mood } : {}))
    .orderBy("publishedAt", "desc")
    .limit(POPULAR_AMONG);
  // Sorted first, so that only the best are checked against the reader.
  const popular = sql`(
    select post.id from (select * from ${recent} recent order by likes desc) liked,
      lateral ${unviewed.where(sql<boolean>`posts.id = liked.id`).limit(1)} post
    order by liked.likes desc limit ${PER_SOURCE}
  )`;
  const viewedToo = eligible.orderBy("publishedAt", "desc").limit(PER_SOURCE);
  return sql`(${newest} union ${followed} union ${popular} union ${viewedToo})`;
}

/** One query, however many candidates there are. */
export async function loadCandidates(
  db: Db,
  viewer: Viewer | null,
  query: ForYouQuery,
): Promise<Candidate[]> {
  const me = viewer?.id ?? 0;
  const recentlyMarked = (table: string) => sql`
    select posts.user_id, mood from ${sql.table(table)} mark join posts on posts.id = post_id
    where mark.user_id = ${me} order by mark.created_at desc limit ${RECENT_MARKS}`;
  const { rows } = await sql<Candidate>`
    with liked as materialized (${recentlyMarked("postLikes")}),
      dismissed as materialized (${recentlyMarked("postDismissals")})
    select id, user_id, likes, watchers, watched_percent,
      extract(epoch from ${now} - published_at)::float / 3600 as age_hours,
      exists (select from follows where follower_id = ${me} and followee_id = post.user_id) as is_followed,
      exists (select from post_views where post_id = post.id and user_id = ${me}) as is_viewed,
      (select count(*) from liked where user_id = post.user_id) as author_likes,
      (select count(*) from dismissed where user_id = post.user_id) as author_dismissals,
      case when mood = ${query.feeling ?? null} and ${isFeatureOn("moods")} then 1
        else (select coalesce(avg((liked.mood = post.mood)::int), 0)::float from liked) end as mood_fit,
      not exists (select from posts where user_id = post.user_id offset ${NEW_CREATOR_POSTS - 1}) as is_new_creator
    from posts post where id in ${candidateIds(db, viewer, query)}
  `.execute(db);
  return rows;
}

/** The authors of the last few posts that the reader was given, so that variety holds across pages. */
export async function loadEarlierAuthors(db: Db, viewer: Viewer | null, seen: number[]): Promise<number[]> {
  const last = seen.slice(-AUTHOR_GAP);
  const rows = await db
    .selectFrom("posts")
    .select("userId")
    .where("id", "=", anyOf(last))
    .where(belongsInFeed(viewer))
    .orderBy(sql`array_position(${last}::int[], id)`)
    .execute();
  return rows.map(({ userId }) => userId);
}
