// What a search finds, as ids.

import { type RawBuilder, sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { PostSearch, SearchQuery } from "../../../contract/api/search.ts";
import { asc, cutPage, type Db, decodeCursor, desc, readPlaces } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { battleWords, searchBattles } from "../battles/index.ts";
import { isRecalled, isWithheld } from "../media/index.ts";
import { isPublished, readRanking } from "../posts/index.ts";
import { listedPeople } from "../profiles/index.ts";
import { match } from "./matching.ts";
import { INITIAL } from "./patterns.ts";

/** Only the newest matches are ranked, so that a common word costs no more as the site grows. */
const RANKED_POSTS = 1_000;
/** A search that no index can serve reads this many of the newest posts. */
const SCANNED_POSTS = 10_000;

const HAS_TRIGRAM = /[\p{L}\p{N}]{3}/u;
const HAS_NON_ASCII = /\P{ASCII}/u;
const HAS_LETTER_OR_DIGIT = /[a-z\d]/;

async function rankPosts(db: Db, { q, mood }: PostSearch, withNearMisses: boolean, page: Page) {
  const { phrase, isLiteral, isNear, forgivesTypos, startsWords, rank, namedUser } = await match(
    db,
    sql`posts.words`,
    q,
  );
  if (withNearMisses && !forgivesTypos) return [];
  const isByNamedUser = sql<boolean>`posts.user_id = ${namedUser}`;
  const isWanted = sql`${isPublished} and ${mood ? sql`mood = ${mood}` : sql`true`}`;
  const newest = (condition: RawBuilder<boolean>, among = sql`posts`) => sql`(
    select id, user_id, words, popularity, published_at from ${among}
    where ${condition} and ${isWanted} order by published_at desc limit ${RANKED_POSTS}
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

  // Taken apart, so that near misses can't crowd out what was asked for.
  const sources = [literalMatches(), ...(await spokenMatches())];
  if (phrase.startsWith("@")) sources.push(newest(isByNamedUser));
  if (withNearMisses) sources.push(newest(isNear));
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
  const read = (withNearMisses: boolean) =>
    readRanking(platform, viewer, page, ["search", search.q, search.mood, withNearMisses], (part) =>
      rankPosts(platform.db, search, withNearMisses, part),
    );
  const exact = await read(false);
  // Near misses cost more to find, so they are looked for only once the others have run out.
  const withNear = page.cursor.next ? [] : await read(true);
  return withNear.length > 0 ? withNear : exact;
}

/** By how well they match, and then by followers. */
export async function findPeople(db: Db, viewer: Viewer | null, { q, ...page }: SearchQuery) {
  // "@maya" also finds a Maya whose username is something else.
  const name = q.replace(/^[@＠]/, "");
  const words = await match(db, sql`users.words`, name);
  // `is true` keeps the planner from the trigram index, which would give every name that starts so.
  const isInitial = /^[a-z\d]$/.test(words.phrase);
  const bestFirst = [
    sql<boolean>`lower(username) = search_fold(${name})`,
    isInitial
      ? sql<boolean>`users.words ~ ${sql.lit(INITIAL)} and (${words.standsAlone}) is true`
      : words.standsAlone,
    words.startsWords,
    words.isLiteral,
    ...(words.forgivesTypos ? [words.isNear] : []),
  ];

  // Each kind of match is read only as far as the page needs, however many share a name.
  const needed = page.offset + page.limit + 1;
  const [lastKind = 0, ...last] = page.cursor?.after ? decodeCursor(page.cursor.after, 3).map(Number) : [];
  const found = new Map<number, { id: number; pagePlace: string[] }>();
  for (const [kind, condition] of bestFirst.entries()) {
    if (kind < lastKind || found.size >= needed) continue;
    let people = listedPeople(db, viewer).select("users.popularity").where(condition);
    if (last.length > 0) {
      for (const better of bestFirst.slice(0, kind)) people = people.where(sql<boolean>`not (${better})`);
      if (kind === lastKind)
        people = people.where(sql<boolean>`(users.popularity, users.id) < (${sql.join(last)})`);
    }
    const rows = await people.orderBy(sql`users.popularity desc, users.id desc`).limit(needed).execute();
    for (const { id, popularity } of rows)
      if (!found.has(id)) found.set(id, { id, pagePlace: [kind, popularity, id].map(String) });
  }
  return cutPage([...found.values()].slice(page.offset), page);
}

export async function findBattles(db: Db, { q, ...page }: SearchQuery) {
  const { isNear, rank, namedUser } = await match(db, battleWords, q);
  return searchBattles(db, { isNear, rank, namedUser }, page);
}
