// Carries out what rules/next-step.ts decides. Every change to a battle comes through here, under its lock.
import type { Updateable } from "kysely";
import { ARENA_TOPIC } from "../../../contract/battles.ts";
import { type Db, now, readClock, secondsFromNow, transact } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { notFound } from "../../platform/errors.ts";
import { defineEvent, defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { setGrant } from "../media/index.ts";
import { battleNewsJob } from "./news.ts";
import { nextStep, type Step } from "./rules/next-step.ts";
import { entryUse, loadSeats, type Seat, splitsOf } from "./seats.ts";
import type { BattleRow } from "./tables.ts";

export const advanceBattleJob = defineJob<{ battleId: number }>("battles:advance");

/** A battle was completed or cancelled. */
export const battleEnded = defineEvent<{ battleId: number }>("battle ended");

export interface LockedBattle extends BattleRow {
  seats: Seat[];
}

/** The lock waits for vote batches in flight, so the counts read after it are final for an ended window. */
async function lockBattle(tx: Db, id: number): Promise<LockedBattle> {
  const row = await tx.selectFrom("battles").selectAll().where("id", "=", id).forUpdate().executeTakeFirst();
  if (!row) throw notFound("battle");
  return { ...row, seats: await loadSeats(tx, [id]) };
}

function update(tx: Db, { id }: BattleRow) {
  return tx.updateTable("battles").where("id", "=", id);
}

async function openRound(tx: Db, battle: LockedBattle, round: number): Promise<void> {
  // A window runs from now, not from when it was due, so an outage takes no voting time from the next.
  const roundEndsAt = secondsFromNow(battle.roundSeconds);
  await update(tx, battle)
    .set({ status: "live", currentRound: round, roundEndsAt, liveAt: battle.liveAt ?? now })
    .execute();
  await battleNewsJob.queue(tx, { battleId: battle.id, round });
  if (round > 1) return;
  for (const { id, clips } of battle.seats) {
    await setGrant(tx, entryUse(id), { mediaIds: clips.map((clip) => clip.id), audience: "everyone" });
  }
}

async function end(platform: Platform, tx: Db, battle: LockedBattle, result: Updateable<Tables["battles"]>) {
  await update(tx, battle)
    .set({ ...result, endedAt: now })
    .execute();
  await battleNewsJob.queue(tx, { battleId: battle.id });
  await platform.jobs.announce(tx, battleEnded, { battleId: battle.id });
}

export async function takeStep(
  platform: Platform,
  tx: Db,
  battle: LockedBattle,
  step: Exclude<Step, { kind: "wait" }>,
) {
  switch (step.kind) {
    case "schedule":
      await update(tx, battle).set({ status: "scheduled" }).execute();
      return;
    case "open_round":
      return openRound(tx, battle, step.round);
    case "cancel":
      return end(platform, tx, battle, { status: "cancelled", cancelReason: step.reason });
    case "complete": {
      const winnerEntryId = battle.seats.find((seat) => seat.side === step.winner)?.id ?? null;
      return end(platform, tx, battle, { status: "completed", outcome: step.outcome, winnerEntryId });
    }
  }
}

/** Takes every step that is due, and returns the battle as it then stands, with its next deadline. */
async function catchUp(
  platform: Platform,
  tx: Db,
  id: number,
): Promise<{ battle: LockedBattle; deadline: Date | null }> {
  const battle = await lockBattle(tx, id);
  const step = nextStep({ ...battle, splits: splitsOf(battle, battle.seats) }, await readClock(tx));
  if (step.kind === "wait") return { battle, deadline: step.until };
  await takeStep(platform, tx, battle, step);
  return catchUp(platform, tx, id);
}

/** Brings a battle up to date, sets its next deadline and tells its watchers. Safe to repeat. */
export function advanceBattle(platform: Platform, db: Db, battleId: number): Promise<void> {
  return transact(db, async (tx) => {
    const { deadline } = await catchUp(platform, tx, battleId);
    if (deadline) await advanceBattleJob.queue(tx, { battleId }, { runAt: deadline, key: String(battleId) });
    platform.push.signal(tx, `battle:${battleId}`);
    platform.push.signal(tx, ARENA_TOPIC);
  });
}

/**
 * Runs `change` on a locked battle. Deadlines that have passed apply first, so nobody slips in while a
 * job is late, and whatever the change sets off applies after.
 */
export function changeBattle<T>(
  platform: Platform,
  db: Db,
  id: number,
  change: (tx: Db, battle: LockedBattle) => Promise<T>,
) {
  return transact(db, async (tx) => {
    const { battle } = await catchUp(platform, tx, id);
    const result = await change(tx, battle);
    await advanceBattle(platform, tx, id);
    return result;
  });
}

/** A clip that has finished processing may be the one that a battle was waiting for. */
export async function advanceBattlesUsing(platform: Platform, mediaId: number): Promise<void> {
  const waiting = await platform.db
    .selectFrom("entryClips")
    .innerJoin("entries", "entries.id", "entryClips.entryId")
    .select("battleId")
    .distinct()
    .where("mediaId", "=", mediaId)
    .execute();
  for (const { battleId } of waiting) await advanceBattle(platform, platform.db, battleId);
}
