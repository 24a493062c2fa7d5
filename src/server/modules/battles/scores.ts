// What lists of battles rank by. Only totals: a single side's count would leak through the order.
import { sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import { watchersOf } from "../../platform/push/index.ts";

export const scoreOf = (column: "votes" | "watchers") =>
  sql<number>`coalesce((select ${sql.ref(column)} from battle_scores where battle_id = battles.id), 0)`;

export async function scoreBattles(db: Db): Promise<void> {
  await sql`
    insert into battle_scores (battle_id, votes, watchers)
    select id, fresh.votes, fresh.watchers
    from (
      select id, coalesce(totals.votes, 0) as votes, ${watchersOf("battle", sql.ref("battles.id"))} as watchers
      from battles left join (
        select battle_id, sum(votes) as votes from tallies join entries on entries.id = entry_id group by battle_id
      ) totals on totals.battle_id = id
    ) fresh left join battle_scores stored on stored.battle_id = id
    where (fresh.votes, fresh.watchers) <> (coalesce(stored.votes, 0), coalesce(stored.watchers, 0))
    order by id
    on conflict (battle_id) do update set votes = excluded.votes, watchers = excluded.watchers`.execute(db);
}
