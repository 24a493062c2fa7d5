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
  voteIds: number[];
}

/** Takes these votes out of the count, under the battle's lock. Returns whether any count changed. */
export async function uncount(tx: Db, battleId: number, { reason, voteIds }: Voiding): Promise<boolean> {
  const { numAffectedRows } = await sql`
    with voided as (
      update votes set void_reason = ${reason}
      where battle_id = ${battleId} and id = any(${voteIds}::bigint[]) and void_reason is null
      returning entry_id, round, as_guest
    )
    update tallies set votes = votes - lost.total, guest_votes = guest_votes - lost.guests
    from (
      select entry_id, round, count(*) as total, count(*) filter (where as_guest) as guests
      from voided group by entry_id, round
    ) lost
    where tallies.entry_id = lost.entry_id and tallies.round = lost.round`.execute(tx);
  return Boolean(numAffectedRows);
}

/** Returns whether any count changed. */
async function voidBatch(platform: Platform, tx: Db, battleId: number): Promise<boolean> {
  const batch = await tx
    .deleteFrom("pendingVoids")
    .where("id", "=", sql<number>`(select min(id) from pending_voids where battle_id = ${battleId})`)
    .returning(["voteIds", "reason"])
    .executeTakeFirst();
  const hasChanged = batch ? await uncount(tx, battleId, batch) : false;
  if (await isVoiding(tx, battleId)) await voidMoreJob.queue(tx, { battleId }, { priority: 1 });
  else await platform.jobs.announce(tx, ballotsChanged, { battleId });
  return hasChanged;
}

export async function voidMore(platform: Platform, battleId: number): Promise<void> {
  await changeBattle(platform, platform.db, battleId, (tx) => voidBatch(platform, tx, battleId));
}

export function voidVotes(platform: Platform, battleId: number, viewer: Viewer, voiding: Voiding) {
  const { reason, voteIds } = voiding;
  const batches = Array.from({ length: Math.ceil(voteIds.length / VOIDS_PER_BATCH) }, (_, index) => ({
    battleId,
    reason,
    voteIds: voteIds.slice(index * VOIDS_PER_BATCH, (index + 1) * VOIDS_PER_BATCH),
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
