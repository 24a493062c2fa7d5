// Voided votes stay on record with the reason, and leave the count. They go in batches, because the battle's
// lock holds up its voters.
import { sql } from "kysely";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { ballotsChanged, changeBattle, isVoiding } from "../life-cycle.ts";
import { rule } from "./rulings.ts";

export const VOIDS_PER_BATCH = 1_000;

export const voidMoreJob = defineJob<{ battleId: number }>("battles:void");

interface Voiding {
  reason: string;
  round: number;
  userIds: number[];
}

/** Returns whether any count changed. */
async function voidBatch(platform: Platform, tx: Db, battleId: number): Promise<boolean> {
  const { numAffectedRows } = await sql`
    with batch as (
      delete from pending_voids where id = (select min(id) from pending_voids where battle_id = ${battleId})
      returning round, user_ids, reason
    ),
    voided as (
      update votes set void_reason = batch.reason
      from batch, unnest(batch.user_ids) voter (id)
      where battle_id = ${battleId} and user_id = voter.id and votes.round = batch.round and void_reason is null
      returning entry_id, votes.round
    )
    update tallies set votes = votes - lost.count
    from (select entry_id, round, count(*) from voided group by entry_id, round) lost
    where tallies.entry_id = lost.entry_id and tallies.round = lost.round`.execute(tx);
  if (await isVoiding(tx, battleId)) await voidMoreJob.queue(tx, { battleId }, { priority: 1 });
  else await platform.jobs.announce(tx, ballotsChanged, { battleId });
  return Boolean(numAffectedRows);
}

export async function voidMore(platform: Platform, battleId: number): Promise<void> {
  await changeBattle(platform, platform.db, battleId, (tx) => voidBatch(platform, tx, battleId));
}

export function voidVotes(platform: Platform, battleId: number, viewer: Viewer, voiding: Voiding) {
  const { reason, round, userIds } = voiding;
  const batches = Array.from({ length: Math.ceil(userIds.length / VOIDS_PER_BATCH) }, (_, index) => ({
    battleId,
    round,
    reason,
    userIds: userIds.slice(index * VOIDS_PER_BATCH, (index + 1) * VOIDS_PER_BATCH),
  }));
  return rule(platform, platform.db, battleId, viewer, { action: "void", reason }, async (tx) => {
    if (await isVoiding(tx, battleId)) {
      throw conflict("still_voiding", msg("Other votes are still being voided. Try again in a moment."));
    }
    await tx.insertInto("pendingVoids").values(batches).execute();
    if (!(await voidBatch(platform, tx, battleId)))
      throw conflict("no_such_group", msg("Those votes have just been voided."));
  });
}
