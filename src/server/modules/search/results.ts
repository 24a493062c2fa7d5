// What a search finds, as ids.
import { type RawBuilder, sql } from "kysely";
import type { PostSearch, SearchQuery } from "../../../contract/api/search.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { liveliestFirst } from "../battles/index.ts";
import { belongsInFeed } from "../posts/index.ts";
import { listedPeople } from "../profiles/index.ts";
import { match } from "./matching.ts";

/** Only the newest matches are ranked, so that a common word costs no more as the site grows. */
const RANKED_POSTS = 1_000;
/** A search that no index can serve reads this many of the newest posts. */
const SCANNED_POSTS = 10_000;

const HAS_TRIGRAM = /[\p{L}\p{N}]{3}/u;
const HAS_NON_ASCII = /\P{ASCII}/u;
const HAS_LETTER_OR_DIGIT = /[a-z\d]/;

export async function findPosts(db: Db, viewer: Viewer | null, { q, mood, limit, offset }: PostSearch) {
  const { phrase, isLiteral, isNear, forgivesTypos, startsWords, rank, namedUser } = await match(
    db,
    sql`posts.words`,
    q,
  );
  const isByNamedUser = sql<boolean>`posts.user_id = ${namedUser}`;
  const isWanted = sql`${belongsInFeed(viewer)} and ${mood ? sql`mood = ${mood}` : sql`true`}`;
  const newest = (condition: RawBuilder<boolean>, among = sql`posts`) => sql`(
    select id, user_id, words, likes, shares, published_at from ${among}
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
    return sql`(${recent} union all ${newest(startsWords)} limit ${RANKED_POSTS})`;
  }

  async function ranked(sources: RawBuilder<unknown>[]) {
    const { rows } = await sql<{ id: number }>`
      select id from (${sql.join(sources, sql` union `)}) posts
      order by case when ${isByNamedUser} then 0 else ${rank} end, likes + shares desc, published_at desc, id desc
      limit ${limit} offset ${offset}`.execute(db);
    return rows;
  }

  // Taken apart, so that near misses can't crowd out what was asked for.
  const asked = [literalMatches(), newest(isByNamedUser)];
  const page = await ranked(asked);
  // Near misses cost more to find, so they are looked for only if the page has room.
  return forgivesTypos && page.length < limit ? ranked([...asked, newest(isNear)]) : page;
}

/** By how well they match, and then by followers. */
export async function findPeople(db: Db, viewer: Viewer | null, { q, limit, offset }: SearchQuery) {
  // "@maya" also finds a Maya whose username is something else.
  const name = q.replace(/^[@＠]/, "");
  const words = await match(db, sql`users.words`, name);
  const bestFirst = [
    sql<boolean>`lower(username) = search_fold(${name})`,
    words.standsAlone,
    words.startsWords,
    words.isLiteral,
    ...(words.forgivesTypos ? [words.isNear] : []),
  ];

  // Each kind of match is read only as far as the page needs, however many share a name.
  const needed = offset + limit;
  const found = new Set<number>();
  for (const condition of bestFirst) {
    if (found.size >= needed) break;
    const people = await listedPeople(db, viewer, { limit: needed, offset: 0 })
      .where(condition)
      .orderBy(sql`users.followers desc, users.id desc`)
      .execute();
    for (const { id } of people) found.add(id);
  }
  return [...found].slice(offset, needed).map((id) => ({ id }));
}

/** Nothing here may read a single side's count: order would leak it. */
export async function findBattles(db: Db, { q, limit, offset }: SearchQuery) {
  const { isNear, rank, namedUser } = await match(db, sql`battle_words(title, description, arena)`, q);
  const hasNamedUser = sql`id = any(array(select battle_id from entries where user_id = ${namedUser}))`;
  return db
    .selectFrom("battles")
    .select("id")
    .where("status", "<>", "cancelled")
    .where(sql<boolean>`(${isNear} or ${hasNamedUser})`)
    .orderBy(sql`case when ${hasNamedUser} then 0 else ${rank} end, ${liveliestFirst}`)
    .limit(limit)
    .offset(offset)
    .execute();
}
