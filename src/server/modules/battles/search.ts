import { type Expression, sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import { asc, type Db, readPage } from "../../platform/database/index.ts";
import { isAgreed, liveliestFirst } from "./lists.ts";

/** The indexed text that a search of battles is matched against. */
export const battleWords = sql`battles.words`;

/** Only the newest matches are ranked, so that a common word costs no more as the site grows. */
const RANKED_BATTLES = 1_000;

/** Conditions on `battleWords`, and the id of the person whom the search names, if any. */
type Match = Record<"isWhole" | "isNear" | "rank" | "namedUser", Expression<unknown>>;

/** Nothing here may read a single side's count: order would leak it. */
export function searchBattles(db: Db, { isWhole, isNear, rank, namedUser }: Match, page: Page) {
  const hasNamedUser = sql`id = any(array(select battle_id from entries where user_id = ${namedUser}))`;
  const newest = (condition: Expression<unknown>) =>
    db
      .selectFrom("battles")
      .select("id")
      .where("status", "<>", "cancelled")
      .where(isAgreed)
      .where(sql<boolean>`(${condition})`)
      .orderBy("id", "desc")
      .limit(RANKED_BATTLES);
  // Taken apart, so that what ranks lower can't crowd out what ranks higher.
  const kinds = [hasNamedUser, isWhole, sql`status in ('open', 'scheduled', 'live') and ${isNear}`, isNear];
  const found = db
    .selectFrom("battles")
    .select("id")
    .where(sql<boolean>`id = any(array(${sql.join(kinds.map(newest), sql` union all `)}))`);
  return readPage(found, page, [
    asc(sql`case when ${hasNamedUser} then 0 else ${rank} end`),
    ...liveliestFirst,
  ]);
}
