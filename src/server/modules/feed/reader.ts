// What For You knows of one reader, read afresh for each page.
import { type Expression, sql } from "kysely";
import type { ForYouQuery } from "../../../contract/api/posts.ts";
import type { Mood } from "../../../contract/moods.ts";
import { type Db, prepared, type Slots } from "../../platform/database/index.ts";
import { belongsInFeed, sampleFollowed } from "../posts/index.ts";
import { wantsToSee } from "../social/index.ts";
import { factsOf, type PostFacts } from "./pool.ts";
import { AUTHOR_GAP } from "./ranking.ts";

const RECENT_MARKS = 200;
const FOLLOWED_POSTS = 25;

type Reader = number | Expression<number>;

const isMarkedIn = (table: string, me: Reader) =>
  sql<boolean>`exists (select from ${sql.table(table)} where post_id = posts.id and user_id = ${me})`;

export const isViewed = (me: Reader) => isMarkedIn("postViews", me);

/** For a query on `posts`. */
export const mayOffer = (me: Reader, seen: number[] | Expression<number[]>) => sql<boolean>`(
  ${belongsInFeed({ id: me })} and posts.user_id <> ${me} and posts.id <> all(${seen}::int[])
  and not ${isMarkedIn("postDismissals", me)}
)`;

export interface Taste {
  /** The newest few unviewed posts of each person they follow. */
  followedPosts: PostFacts[];
  /** Of the pool's authors, those they follow, and of its posts, those they have viewed and those not to offer. */
  followees: number[];
  viewed: number[];
  barred: number[];
  /** One for each recent like or "Not interested". */
  likedAuthors: number[];
  likedMoods: Mood[];
  dismissedAuthors: number[];
  /** Those of the last few posts that they were given, so that variety holds across pages. */
  earlierAuthors: number[];
}

type Asked = Slots<{
  me: number;
  seen: number[];
  last: number[];
  mood: string | null;
  mediaType: string | null;
  ids: string;
  authors: string;
  privacies: string;
}>;

const selectTaste = prepared((db, { me, seen, last, mood, mediaType, ids, authors, privacies }: Asked) => {
  const unviewed = db
    .selectFrom("posts")
    .select(["id", "userId", "likes", "watchers", "watchedPercent", "mood", "privacy"])
    .where(
      sql<boolean>`(${mood}::text is null or mood = ${mood}) and (${mediaType}::text is null or media_type = ${mediaType})`,
    )
    .where(sql<boolean>`${mayOffer(me, seen)} and not ${isViewed(me)}`);
  const recentlyMarked = (table: string) => sql`(
    select post.user_id, post.mood
    from (select post_id from ${sql.table(table)} where user_id = ${me} order by created_at desc limit ${sql.lit(RECENT_MARKS)}) mark,
      lateral (select user_id, mood from posts where id = mark.post_id limit 1) post
  )`;
  const marked = (table: string) =>
    sql`select post_id from ${sql.table(table)} where user_id = ${me} and post_id = any(${ids}::int[])`;
  return sql<Taste>`
    select to_json(array(select facts from (${factsOf(sampleFollowed(unviewed, me, sql.lit(FOLLOWED_POSTS)))}) facts)) as followed_posts,
      to_json(array(select followee_id from follows where follower_id = ${me} and followee_id = any(${authors}::int[]))) as followees,
      to_json(array(${marked("postViews")})) as viewed,
      to_json(array(
        select id from unnest(${ids}::int[], ${authors}::int[], ${privacies}::text[]) pool (id, author, privacy)
        where not ${wantsToSee(me, sql.ref("pool.author"), sql.ref("pool.privacy"))}
        union all ${marked("postDismissals")}
      )) as barred,
      to_json(array(select user_id from ${recentlyMarked("postDismissals")} dismissed)) as dismissed_authors,
      to_json(array(
        select user_id from posts where id = any(${last}::int[]) and ${belongsInFeed({ id: me })}
        order by array_position(${last}::int[], id)
      )) as earlier_authors,
      coalesce(json_agg(liked.user_id), '[]') as liked_authors, coalesce(json_agg(liked.mood), '[]') as liked_moods
    from ${recentlyMarked("postLikes")} liked`;
});

/** A crowd shares a pool, so it is written out once. And by hand, since `pg` would escape each value. */
const writtenPools = new WeakMap<PostFacts[], Record<"ids" | "authors" | "privacies", string>>();

function writeOut(pool: PostFacts[]) {
  const column = (name: keyof PostFacts) => `{${pool.map((post) => post[name])}}`;
  const written = writtenPools.get(pool) ?? {
    ids: column("id"),
    authors: column("userId"),
    privacies: column("privacy"),
  };
  writtenPools.set(pool, written);
  return written;
}

export async function loadTaste(db: Db, me: number, query: ForYouQuery, pool: PostFacts[]): Promise<Taste> {
  const { seen, mood = null, mediaType = null } = query;
  const [taste] = await selectTaste(db, {
    me,
    seen,
    mood,
    mediaType,
    last: seen.slice(-AUTHOR_GAP),
    ...writeOut(pool),
  });
  return taste as Taste;
}
