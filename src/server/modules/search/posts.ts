// Which posts a search finds, and in what order.
import { type RawBuilder, sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Post } from "../../../contract/api/posts.ts";
import type { PostSearch } from "../../../contract/api/search.ts";
import {
  anyOf,
  asc,
  type Db,
  desc,
  prepared,
  readPlaces,
  type Slots,
} from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isRecalled, isWithheld } from "../media/index.ts";
import { isPublished, type Ranked, readRanking } from "../posts/index.ts";
import { match } from "./matching.ts";

/** Only the newest matches are ranked, so that a common word costs no more as the site grows. */
const RANKED_POSTS = 1_000;
/** A search that no index can serve reads this many of the newest posts. */
const SCANNED_POSTS = 10_000;

const HAS_TRIGRAM = /[\p{L}\p{N}]{3}/u;
const HAS_NON_ASCII = /\P{ASCII}/u;
const HAS_LETTER_OR_DIGIT = /[a-z\d]/;

/** Each finds all that the one before does, ranks what it adds lower, and costs more. */
const REACHES = ["whole words", "parts of words", "near misses"] as const;

type Reach = (typeof REACHES)[number];

/** Written out, so that the planner can use the indexes that are partial on them. */
const isPublic = sql`posts.privacy = 'public'`;
/** Among the posts of the reader and their friends: those that are for the reader, but not for everyone. */
const isRestrictedTo = (readerId: number | RawBuilder<number>) =>
  sql`posts.privacy <> 'public' and (privacy = 'friends' or user_id = ${readerId})`;

const PUBLIC_POSTS = sql`(select * from posts where ${isPublic}) posts`;

/** Whether a post holds the letters that `q` begins with, if any. All that its whole words find do. */
const mayMatch = (q: RawBuilder<string>) => sql`strpos(words, (
  select coalesce(substring(folded from '^[[:alnum:]]+'), '') from search_fold(${q}) folded
)) > 0`;

/** Those of the reader and their friends who have a restricted post that may match, and is this popular. */
const selectConfidants = prepared(
  (_db, { me, q, popularity }: Slots<{ me: number; q: string; popularity: number }>) => sql<{ id: number }>`
    select id from (select ${me}::int as id union all select friend_id from friendships where user_id = ${me}) circle
    where (
      select true from posts
      where user_id = circle.id and ${isRestrictedTo(me)}
        and popularity >= ${popularity} and ${mayMatch(q)}
      limit 1
    )`,
);

async function parse(db: Db, { q, mood }: PostSearch) {
  const matching = await match(db, sql`posts.words`, q);
  const { phrase, rank, namedUser } = matching;
  const isByNamedUser = sql<boolean>`posts.user_id = ${namedUser}`;
  const isWanted = sql`${isPublished} and ${mood ? sql`mood = ${mood}` : sql`true`}`;
  const newest = (condition: RawBuilder<boolean>, among: RawBuilder<unknown>) => sql`(
    select id, user_id, words, popularity, published_at from ${among}
    where ${condition} and ${isWanted} order by published_at desc limit ${RANKED_POSTS}
  )`;

  /** Posts whose captions hold the words. They rank after those whose own text does. */
  async function spokenMatches(among: RawBuilder<unknown>) {
    if (!HAS_TRIGRAM.test(phrase)) return [];
    const said = await match(db, sql`track.folded_words`, q);
    const clips = sql`select media.id from media_files track join media on media.id = track.media_id
      where ${said.isLiteral} and not ${isWithheld()} and not ${isRecalled()}`;
    return [newest(sql`media_id in (${clips})`, among)];
  }

  /** `whole` and `literal` are the caller's ways to those matches among these posts. */
  async function findSources(
    reach: Reach,
    among: RawBuilder<unknown>,
    whole: RawBuilder<unknown>,
    literal: RawBuilder<unknown>,
  ) {
    // Taken apart, so that worse matches can't crowd out better ones.
    const sources = [whole];
    if (phrase.startsWith("@")) sources.push(newest(isByNamedUser, among));
    if (reach !== "whole words") sources.push(literal, ...(await spokenMatches(among)));
    if (reach === "near misses") sources.push(newest(matching.isNear, among));
    return sources;
  }

  function rankAll(sources: RawBuilder<unknown>[], page: Page) {
    const found = sql<{ id: number }>`(${sql.join(sources, sql` union `)})`;
    return readPlaces(db.selectFrom(found.as("posts")).select("id"), page, [
      asc(sql`case when ${isByNamedUser} then 0 else ${rank} end`),
      desc("popularity"),
      desc("publishedAt"),
      desc("id"),
    ]);
  }

  const hasWholeWords = sql<boolean>`cardinality(word_keys(${phrase}, 0)) > 0 and ${rank} = 0`;
  return { ...matching, isWanted, hasWholeWords, newest, findSources, rankAll };
}
type Parsed = Awaited<ReturnType<typeof parse>>;

/** What anyone may see. Other posts take none of its places, or they could bury it unseen. */
async function rankPublic(parsed: Parsed, reach: Reach, page: Page) {
  const { phrase, isLiteral, startsWords, forgivesTypos, isWanted, hasWholeWords, newest } = parsed;
  if (reach === "near misses" && !forgivesTypos) return [];

  // The blocks are read one after another, and no further than the limit needs.
  const wholeWordMatches = sql`(
    select posts.* from generate_series((select post_block(max(id)) from posts), 0, -1) block, lateral (
      select id, user_id, words, popularity, published_at from ${PUBLIC_POSTS}
      where word_keys(words, post_block(id)) @> word_keys(${phrase}, block) and ${isWanted} order by id desc
    ) posts
    where ${hasWholeWords} limit ${RANKED_POSTS}
  )`;

  function literalMatches() {
    if (HAS_TRIGRAM.test(phrase)) return newest(isLiteral, PUBLIC_POSTS);
    if (HAS_NON_ASCII.test(phrase))
      return newest(
        sql`non_ascii_characters(words) @> non_ascii_characters(${phrase}) and ${isLiteral}`,
        PUBLIC_POSTS,
      );
    const recent = newest(
      isLiteral,
      sql`(select * from ${PUBLIC_POSTS} where published_at is not null order by published_at desc limit ${SCANNED_POSTS}) posts`,
    );
    if (!HAS_LETTER_OR_DIGIT.test(phrase)) return recent;
    // The second is read only if the first falls short, and may repeat its posts.
    return sql`(select distinct * from (${recent} union all ${newest(startsWords, PUBLIC_POSTS)} limit ${RANKED_POSTS}) posts)`;
  }

  return parsed.rankAll(
    await parsed.findSources(reach, PUBLIC_POSTS, wholeWordMatches, literalMatches()),
    page,
  );
}

interface Circle {
  readerId: number;
  authorIds: number[];
}

/** Ranks the reader's own posts, and their friends', among the best of the public ones. */
async function addRestricted(
  parsed: Parsed,
  reach: Reach,
  { readerId, authorIds }: Circle,
  shared: { id: number }[],
  page: Page,
) {
  const { isLiteral, forgivesTypos, hasWholeWords, newest } = parsed;
  if (reach === "near misses" && !forgivesTypos) return [];
  const among = sql`(
    select * from posts
    where user_id = ${anyOf(authorIds)} and ${isRestrictedTo(readerId)}
  ) posts`;
  const whole = newest(sql`${isLiteral} and ${hasWholeWords}`, among);
  const best = sql`(
    select id, user_id, words, popularity, published_at from posts
    where id = ${anyOf(shared.map(({ id }) => id))} and ${isPublished}
  )`;
  return parsed.rankAll(
    [best, ...(await parsed.findSources(reach, among, whole, newest(isLiteral, among)))],
    page,
  );
}

/** What it takes to join a ranking that is full of the best sort of match. Its places are those of `rankAll`. */
function popularityNeeded(ranked: Ranked, { limit }: Page): number {
  const [rank, popularity] = ranked[limit]?.pagePlace ?? [];
  return rank === "0" ? Number(popularity) : 0;
}

export async function findPosts(platform: Platform, viewer: Viewer | null, search: PostSearch) {
  const page = { ...search, cursor: search.cursor ?? {} };
  // Not before it is needed: a search that a crowd shares may never be.
  let parsing: Promise<Parsed> | undefined;
  const parsed = () => (parsing ??= parse(platform.db, search));
  let found: Post[] = [];
  for (const reach of REACHES) {
    /** Most searches need no ranking of their own, which a quick look shows. */
    async function addOwn(shared: Ranked, part: Page): Promise<Ranked> {
      if (!viewer) return shared;
      const [q, popularity] = [reach === "whole words" ? search.q : "", popularityNeeded(shared, part)];
      const authors = await selectConfidants(platform.db, { me: viewer.id, q, popularity });
      if (authors.length === 0) return shared;
      const circle = { readerId: viewer.id, authorIds: authors.map(({ id }) => id) };
      return addRestricted(await parsed(), reach, circle, shared, part);
    }
    const wider = await readRanking(
      platform,
      viewer,
      page,
      ["search", search.q, search.mood, reach],
      async (part) => rankPublic(await parsed(), reach, part),
      addOwn,
    );
    if (wider.length > 0) found = wider;
    if (page.cursor.next) break;
  }
  return found;
}
