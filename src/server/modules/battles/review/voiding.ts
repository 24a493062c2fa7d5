// Voided votes stay on record with the reason, and leave the count until they are restored. They go in batches, because the battle's
// lock holds up its voters.
import { sql } from "kysely";
import { SAME_VOTER } from "../../../../contract/battles.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { ballotsChanged, changeBattle, isVoiding, type LockedBattle, screeningDue } from "../life-cycle.ts";
import { rule, stillVoiding } from "./rulings.ts";
import { setHeld } from "./screening.ts";

export const VOIDS_PER_BATCH = 1_000;

export const voidMoreJob = defineJob<{ battleId: number }>("battles:void");

interface Voiding {
  /** Null to count them again. */
  reason: string | null;
  voteIds: number[];
}

/** Takes these votes out of the count or back into it, under the battle's lock. Returns whether any count changed. */
export async function moveVotes(tx: Db, battleId: number, { reason, voteIds }: Voiding): Promise<boolean> {
  const [isMovable, sign] =
    reason === null ? [sql`void_reason <> ${SAME_VOTER}`, sql`+`] : [sql`void_reason is null`, sql`-`];
  const { numAffectedRows } = await sql`
    with changed as (
      update votes set void_reason = ${reason}
      where battle_id = ${battleId} and id = any(${voteIds}::bigint[]) and ${isMovable}
      returning entry_id, round, as_guest
    )
    update tallies set votes = votes ${sign} moved.total, guest_votes = guest_votes ${sign} moved.guests
    from (
      select entry_id, round, count(*) as total, count(*) filter (where as_guest) as guests
      from changed group by entry_id, round
    ) moved
    where tallies.entry_id = moved.entry_id and tallies.round = moved.round`.execute(tx);
  return Boolean(numAffectedRows);
}

/** Returns whether any count changed. */
async function voidBatch(
  platform: Platform,
  tx: Db,
  { id: battleId, screening }: LockedBattle,
): Promise<boolean> {
  const batch = await tx
    .deleteFrom("pendingVoids")
    .where("id", "=", sql<number>`(select min(id) from pending_voids where battle_id = ${battleId})`)
    .returning(["voteIds", "reason"])
    .executeTakeFirst();
  const hasChanged = batch ? await moveVotes(tx, battleId, batch) : false;
  if (await isVoiding(tx, battleId)) await voidMoreJob.queue(tx, { battleId }, { priority: 1 });
  else {
    await platform.jobs.announce(tx, ballotsChanged, { battleId });
    if (screening === "suspect" || screening === "running")
      await platform.jobs.announce(tx, screeningDue, { battleId });
  }
  return hasChanged;
}

export async function voidMore(platform: Platform, battleId: number): Promise<void> {
  await changeBattle(platform, platform.db, battleId, (tx, battle) => voidBatch(platform, tx, battle));
}

/** `takeVotes` says which, and runs under the battle's lock. */
export function ruleOnVotes(
  platform: Platform,
  battleId: number,
  viewer: Viewer,
  ruling: { action: "void" | "restore"; reason: string; group: string },
  takeVotes: (tx: Db) => Promise<number[]>,
) {
  let voteCount = 0;
  async function carryOut(tx: Db, battle: LockedBattle) {
    if (await isVoiding(tx, battleId)) throw stillVoiding();
    const voteIds = await takeVotes(tx);
    voteCount = voteIds.length;
    // Until the search has had its say, or the ring's choice would be named the winner meanwhile.
    if (ruling.action === "restore" && battle.screening === "suspect")
      await setHeld(platform, tx, battle, true);
    const batches = Array.from({ length: Math.ceil(voteIds.length / VOIDS_PER_BATCH) }, (_, index) => ({
      battleId,
      reason: ruling.action === "void" ? ruling.reason : null,
      voteIds: voteIds.slice(index * VOIDS_PER_BATCH, (index + 1) * VOIDS_PER_BATCH),
    }));
    await tx.insertInto("pendingVoids").values(batches).execute();
    if (!(await voidBatch(platform, tx, battle)) && batches.length === 1)
      throw conflict("no_such_group", msg("Those votes have just been voided."));
  }
  return transact(platform.db, async (tx) => {
    await rule(platform, tx, battleId, viewer, ruling, carryOut);
    const justMade = sql<number>`(select max(id) from rulings where battle_id = ${battleId})`;
    await tx.updateTable("rulings").set({ voteCount }).where("id", "=", justMade).execute();
  });
}
