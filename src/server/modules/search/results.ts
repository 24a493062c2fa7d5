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

type Search = () => Promise<{ id: number }[]>;

/** Each search adds worse matches to the one before, at a higher cost, so it runs only if the page has room. */
async function fillPage(limit: number, searches: (Search | false)[]) {
  let page: { id: number }[] = [];
  for (const search of searches) if (search && page.length < limit) page = await search();
  return page;
}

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
  return fillPage(limit, [() => ranked(asked), forgivesTypos && (() => ranked([...asked, newest(isNear)]))]);
}

export async function findPeople(db: Db, viewer: Viewer | null, { q, ...page }: SearchQuery) {
  // "@maya" also finds a Maya whose username is something else.
  const name = q.replace(/^[@＠]/, "");
  const { phrase, isLiteral, isNear, forgivesTypos, startsWords, rank } = await match(
    db,
    sql`users.words`,
    name,
  );
  // The index finds one or two letters only at the start of a word.
  const isShort = !HAS_TRIGRAM.test(phrase);
  const followers = sql`(select count(*) from follows where followee_id = users.id)`;
  const ranked = (condition: RawBuilder<boolean>) => () =>
    listedPeople(db, viewer, page)
      .where(condition)
      .orderBy(sql`lower(username) = search_fold(${name})`, "desc")
      .$if(isShort, (query) => query.orderBy(startsWords, "desc"))
      .orderBy(sql`${rank}, ${followers} desc, users.id desc`)
      .execute();
  return fillPage(page.limit, [
    isShort && ranked(startsWords),
    ranked(isLiteral),
    forgivesTypos && ranked(isNear),
  ]);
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
