// Which posts a search finds, and in what order.
import { type RawBuilder, sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Post } from "../../../contract/api/posts.ts";
import type { PostSearch } from "../../../contract/api/search.ts";
import { asc, type Db, desc, readPlaces } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isRecalled, isWithheld } from "../media/index.ts";
import { isPublished, readRanking } from "../posts/index.ts";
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

async function rankPosts(db: Db, { q, mood }: PostSearch, reach: (typeof REACHES)[number], page: Page) {
  const { phrase, isLiteral, isNear, forgivesTypos, startsWords, rank, namedUser } = await match(
    db,
    sql`posts.words`,
    q,
  );
  if (reach === "near misses" && !forgivesTypos) return [];
  const isByNamedUser = sql<boolean>`posts.user_id = ${namedUser}`;
  const isWanted = sql`${isPublished} and ${mood ? sql`mood = ${mood}` : sql`true`}`;
  const newest = (condition: RawBuilder<boolean>, among = sql`posts`) => sql`(
    select id, user_id, words, popularity, published_at from ${among}
    where ${condition} and ${isWanted} order by published_at desc limit ${RANKED_POSTS}
  )`;

  // The blocks are read one after another, and no further than the limit needs.
  const wholeWordMatches = sql`(
    select posts.* from generate_series((select post_block(max(id)) from posts), 0, -1) block, lateral (
      select id, user_id, words, popularity, published_at from posts
      where word_keys(words, post_block(id)) @> word_keys(${phrase}, block) and ${isWanted} order by id desc
    ) posts
    where cardinality(word_keys(${phrase}, 0)) > 0 and ${rank} = 0 limit ${RANKED_POSTS}
  )`;

  function literalMatches() {
    if (HAS_TRIGRAM.test(phrase)) return newest(isLiteral);
    if (HAS_NON_ASCII.test(phrase))
      return newest(sql`non_ascii_characters(words) @> non_ascii_characters(${phrase}) and ${isLiteral}`);
    const recent = newest(
      isLiteral,
      sql`(select * from posts where published_at is not null order by published_at desc limit ${SCANNED_POSTS}) posts`,
    );
    if (!HAS_LETTER_OR_DIGIT.test(phrase)) return recent;
    // The second is read only if the first falls short, and may repeat its posts.
    return sql`(select distinct * from (${recent} union all ${newest(startsWords)} limit ${RANKED_POSTS}) posts)`;
  }

  /** Posts whose captions hold the words. They rank after those whose own text does. */
  async function spokenMatches() {
    if (!HAS_TRIGRAM.test(phrase)) return [];
    const said = await match(db, sql`track.folded_words`, q);
    const clips = sql`select media.id from media_files track join media on media.id = track.media_id
      where ${said.isLiteral} and not ${isWithheld()} and not ${isRecalled()}`;
    return [newest(sql`media_id in (${clips})`)];
  }

  // Taken apart, so that worse matches can't crowd out better ones.
  const sources = [wholeWordMatches];
  if (phrase.startsWith("@")) sources.push(newest(isByNamedUser));
  if (reach !== "whole words") sources.push(literalMatches(), ...(await spokenMatches()));
  if (reach === "near misses") sources.push(newest(isNear));
  const found = sql<{ id: number }>`(${sql.join(sources, sql` union `)})`;
  return readPlaces(db.selectFrom(found.as("posts")).select("id"), page, [
    asc(sql`case when ${isByNamedUser} then 0 else ${rank} end`),
    desc("popularity"),
    desc("publishedAt"),
    desc("id"),
  ]);
}

export async function findPosts(platform: Platform, viewer: Viewer | null, search: PostSearch) {
  const page = { ...search, cursor: search.cursor ?? {} };
  let found: Post[] = [];
  for (const reach of REACHES) {
    const wider = await readRanking(
      platform,
      viewer,
      page,
      ["search", search.q, search.mood, reach],
      (part) => rankPosts(platform.db, search, reach, part),
    );
    if (wider.length > 0) found = wider;
    if (page.cursor.next) break;
  }
  return found;
}
