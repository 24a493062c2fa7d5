import { sql } from "kysely";
import type { Db } from "../../../platform/database/index.ts";

const ERASED_PER_WRITE = 5_000;

export async function eraseTraces(db: Db, battleId: number): Promise<void> {
  for (;;) {
    const { numAffectedRows = 0n } = await sql`
      update votes set network_hash = null, device_hash = null
      where ctid = any(array(
        select ctid from votes where battle_id = ${battleId} and network_hash is not null limit ${ERASED_PER_WRITE}
      ))`.execute(db);
    if (numAffectedRows < ERASED_PER_WRITE) return;
  }
}
