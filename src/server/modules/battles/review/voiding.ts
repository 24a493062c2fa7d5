import { sql } from "kysely";
import type { Db } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { ballotsChanged } from "../life-cycle.ts";
import { rule } from "./rulings.ts";

interface Voiding {
  reason: string;
  /** Runs under the battle's lock, so no vote arrives meanwhile. */
  chooseReceipts(tx: Db): Promise<string[]>;
}

/** The votes stay on record with the reason, and leave the count. */
export function voidVotes(
  platform: Platform,
  battleId: number,
  viewer: Viewer,
  { reason, chooseReceipts }: Voiding,
) {
  return rule(platform, platform.db, battleId, viewer, { action: "void", reason }, async (tx) => {
    await sql`
      with voided as (
        update votes set void_reason = ${reason}
        where battle_id = ${battleId} and receipt = any(${await chooseReceipts(tx)}) and void_reason is null
        returning entry_id, round
      )
      update tallies set votes = votes - lost.count
      from (select entry_id, round, count(*) from voided group by entry_id, round) lost
      where tallies.entry_id = lost.entry_id and tallies.round = lost.round`.execute(tx);
    await platform.jobs.announce(tx, ballotsChanged, { battleId });
  });
}
