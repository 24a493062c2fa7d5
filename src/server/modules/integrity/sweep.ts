import { sql } from "kysely";
import { INTEGRITY_LIMITS } from "../../../contract/integrity.ts";
import { type Db, secondsFromNow } from "../../platform/database/index.ts";
import { eraseTraces } from "../battles/index.ts";

/** A match's traces last as long as its tournament's. */
export async function sweepTraces(db: Db): Promise<void> {
  const cutOff = secondsFromNow(-INTEGRITY_LIMITS.keptDays * 24 * 60 * 60);
  const { rows } = await sql<{ id: number }>`
    select battles.id from battles left join tournaments on tournaments.id = tournament_id
    where battles.id in (select battle_id from votes where network_hash is not null)
      and case when tournaments.id is null then battles.ended_at else tournaments.ended_at end <= ${cutOff}
  `.execute(db);
  for (const { id } of rows) await eraseTraces(db, id);
}
