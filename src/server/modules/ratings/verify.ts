import { sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import { battleFacts, entryFacts } from "../battles/index.ts";

async function verifyTotals(db: Db): Promise<string[]> {
  const { rows } = await sql<{ userId: number; scope: string }>`
    select user_id, scope from ratings
    full join (
      select user_id, scope, (array_agg(rating order by id desc))[1] as latest,
        count(*) filter (where result = 'win') as won,
        count(*) filter (where result = 'loss') as lost,
        count(*) filter (where result = 'draw') as drawn
      from rating_changes group by user_id, scope
    ) history using (user_id, scope)
    where (rating, wins, losses, draws) is distinct from (latest, won, lost, drawn)
  `.execute(db);
  return rows.map(({ userId, scope }) => `User ${userId}'s ${scope} rating differs from its history.`);
}

async function verifyResults(db: Db): Promise<string[]> {
  const { rows } = await sql<{ battleId: number }>`
    select battle.id as battle_id from rating_changes
    join ${battleFacts} battle on battle.id = rating_changes.battle_id
    left join ${entryFacts} entry on entry.battle_id = battle.id and entry.user_id = rating_changes.user_id
    group by battle.id, battle.status, battle.outcome
    having count(entry.entry_id) <> 4 or battle.status <> 'completed' or battle.outcome = 'walkover'
      or bool_or(rating_changes.result <> entry.result)
  `.execute(db);
  return rows.map(({ battleId }) => `Battle ${battleId} was not rated as it ended.`);
}

export async function verifyRatings(db: Db): Promise<string[]> {
  return [...(await verifyTotals(db)), ...(await verifyResults(db))];
}
