import { type Expression, sql } from "kysely";
import type { Db } from "../../../platform/database/index.ts";
import { allManagers } from "../managers.ts";

const ERASED_PER_WRITE = 5_000;

export async function eraseTraces(db: Db, battleId: number): Promise<void> {
  for (;;) {
    const { numAffectedRows = 0n } = await sql`
      update votes set network_hash = null, block_hash = null, device_hash = null, agent_hash = null,
        browser_id = case when user_id is null then browser_id end
      where ctid = any(array(
        select ctid from votes where battle_id = ${battleId} and network_hash is not null limit ${ERASED_PER_WRITE}
      ))`.execute(db);
    if (numAffectedRows < ERASED_PER_WRITE) return;
  }
}

/**
 * The battles that still have traces, or are among `others`, and were over by `time`. A managed one is over when its
 * whole contest is.
 */
export async function findTracedBattles(db: Db, time: Expression<Date>, others: number[]): Promise<number[]> {
  const managed = allManagers().map(
    ({ name, contestEndedAt }) => sql`when manager = ${name} then ${contestEndedAt}`,
  );
  const { rows } = await sql<{ id: number }>`
    select id from battles
    where id in (select battle_id from votes where network_hash is not null union select unnest(${others}::int[]))
      and case when manager is null then ended_at ${sql.join(managed, sql` `)} end <= ${time}`.execute(db);
  return rows.map(({ id }) => id);
}
