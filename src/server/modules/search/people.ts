// Which people a search finds, as ids.
import { sql } from "kysely";
import type { SearchQuery } from "../../../contract/api/search.ts";
import { cutPage, type Db, decodeCursor } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { listedPeople } from "../profiles/index.ts";
import { match } from "./matching.ts";
import { INITIAL } from "./patterns.ts";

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
