// The posts that For You chooses from, with what is true of them for every reader.
import { type Expression, sql } from "kysely";
import type { ForYouQuery } from "../../../contract/api/posts.ts";
import type { Mood } from "../../../contract/moods.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { type Db, now, secondsFromNow } from "../../platform/database/index.ts";
import type { Candidate } from "./ranking.ts";

/** Ranking looks at this many of the newest and as many of the popular, so that its cost doesn't grow with the site. */
export const PER_SOURCE = 100;
const POPULAR_DAYS = 3;
/** On a busy site three days hold too many posts to sort, so the popular are chosen among this many. */
const POPULAR_AMONG = 5_000;
/** A creator is new until they have this many posts. */
const NEW_CREATOR_POSTS = 4;

export type PostFacts = Pick<
  Candidate,
  "id" | "userId" | "likes" | "watchers" | "watchedPercent" | "ageHours" | "isNewCreator"
> & { mood: Mood; privacy: string };

export const factsOf = (posts: Expression<unknown>) => sql<PostFacts>`
  select id, user_id, likes, watchers, watched_percent, mood, privacy,
    extract(epoch from ${now} - published_at)::float / 3600 as age_hours,
    not exists (select from posts where user_id = post.user_id offset ${sql.lit(NEW_CREATOR_POSTS - 1)}) as is_new_creator
  from ${posts} post`;

/** The newest and the most liked of the posts that meet `isWanted`, and the newest of those that meet `lastResort`. */
export async function loadPool(
  db: Db,
  { mood, mediaType }: ForYouQuery,
  isWanted: Expression<boolean>,
  lastResort: Expression<boolean> = sql`false`,
): Promise<PostFacts[]> {
  const posts = db
    .selectFrom("posts")
    .select("posts.id")
    .where((eb) => eb.and({ ...(mood && { mood }), ...(mediaType && { mediaType }) }));
  const newest = (condition: Expression<boolean>) =>
    posts.where(condition).orderBy("publishedAt", "desc").limit(PER_SOURCE);
  const recent = db
    .selectFrom("posts")
    .select(["id", "likes"])
    .where("publishedAt", ">", secondsFromNow(-POPULAR_DAYS * DAY_SECONDS))
    .where((eb) => eb.and(mood ? { mood } : {}))
    .orderBy("publishedAt", "desc")
    .limit(POPULAR_AMONG);
  // Sorted first, so that only the best are checked.
  const popular = sql`(
    select post.id from (select * from ${recent} recent order by likes desc) liked,
      lateral ${posts.where(isWanted).where(sql<boolean>`posts.id = liked.id`).limit(1)} post
    order by liked.likes desc limit ${PER_SOURCE}
  )`;
  const ids = sql`array(${newest(isWanted)} union ${popular} union ${newest(lastResort)})`;
  return (await factsOf(sql`(select * from posts where id = any(${ids}))`).execute(db)).rows;
}
