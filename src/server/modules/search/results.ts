// What a search finds, as ids.
import { sql } from "kysely";
import type { PostSearch, SearchQuery } from "../../../contract/api/search.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { liveliestFirst } from "../battles/index.ts";
import { belongsInFeed } from "../posts/index.ts";
import { listedPeople } from "../profiles/index.ts";
import { match } from "./matching.ts";

/** Only the newest matches are ranked, so that a common word costs no more as the site grows. */
const RANKED_POSTS = 1_000;

export async function findPosts(db: Db, viewer: Viewer | null, { q, mood, limit, offset }: PostSearch) {
  const { isLiteral, isNear, rank, namedUser } = await match(db, sql`posts.words`, q);
  const isByNamedUser = sql<boolean>`posts.user_id = ${namedUser}`;
  let newest = db
    .selectFrom("posts")
    .select("id")
    .where(belongsInFeed(viewer))
    .orderBy("publishedAt", "desc")
    .limit(RANKED_POSTS);
  if (mood) newest = newest.where("mood", "=", mood);

  // Taken apart, so that near misses can't crowd out what was asked for.
  const sources = [isLiteral, isNear, isByNamedUser].map((condition) => newest.where(condition));
  return db
    .selectFrom("posts")
    .select("id")
    .where(sql<boolean>`id in (${sql.join(sources, sql` union `)})`)
    .orderBy(
      sql`case when ${isByNamedUser} then 0 else ${rank} end, likes + shares desc, published_at desc, id desc`,
    )
    .limit(limit)
    .offset(offset)
    .execute();
}

export async function findPeople(db: Db, viewer: Viewer | null, { q, ...page }: SearchQuery) {
  // "@maya" also finds a Maya whose username is something else.
  const name = q.replace(/^[@＠]/, "");
  const { isNear, rank } = await match(db, sql`user_words(username, name)`, name);
  const followers = sql`(select count(*) from follows where followee_id = users.id)`;
  return listedPeople(db, viewer, page)
    .where(isNear)
    .orderBy(sql`lower(username) = search_fold(${name}) desc, ${rank}, ${followers} desc, users.id desc`)
    .execute();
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
