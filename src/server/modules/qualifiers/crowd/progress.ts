// How much the crowd has judged, which tells an organiser whether a ranking would be sound yet.
import { sql } from "kysely";
import { PAIR_LIMITS } from "../../../../contract/qualifiers/pair-limits.ts";
import type { Db } from "../../../platform/database/index.ts";
import { dealableEntries } from "./roster.ts";

/** A query for how often each entry has been judged, if at all, in the picks that count. */
export const showings = (id: number) => sql`
  select user_id, sum(times) as times from (
    select coalesce(first_id, second_id) as user_id, count(*) as times from qualifier_pairs
    where tournament_id = ${id} and winner_id is not null
      and voter_id not in (select voter_id from qualifier_voids where tournament_id = ${id})
    group by grouping sets (first_id, second_id)
  ) by_side group by user_id`;

export async function viewCrowdProgress(db: Db, id: number) {
  const { rows } = await sql<{ picks: number; seldomJudged: number }>`
    with shown as (${showings(id)})
    select (select coalesce(sum(times), 0) / 2 from shown)::int as picks, (
      select count(*) from (
        select user_id from (${dealableEntries(db, id)}) entry
        except select user_id from shown where times >= ${PAIR_LIMITS.fairShowings}
      ) seldom
    ) as seldom_judged`.execute(db);
  return rows[0] ?? null;
}
