// A result that vote rings decide waits for a moderator. A later module finds the rings.
import type { Side, Split } from "../../../../contract/battles.ts";
import { REVIEW } from "../../../../contract/stakes.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { type Db, secondsFromNow } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { announceStatus, changeBattle, type LockedBattle, stateOf } from "../life-cycle.ts";
import { battleNewsJob } from "../news.ts";

/** All that a result follows from. */
export interface Count {
  splits: Split[];
  picks: Split;
  crowdIsJudge: boolean;
  seats: { id: number; side: Side; forfeited: boolean }[];
}

/** Tells a bracket, and those who were told to wait, of a hold that begins or ends within a review. */
export async function setHeld(platform: Platform, tx: Db, battle: LockedBattle, isHeld: boolean) {
  if (isHeld === (battle.heldUntil !== null)) return;
  const heldUntil = isHeld ? secondsFromNow(REVIEW.disputeDays * DAY_SECONDS) : null;
  await tx.updateTable("battles").set({ heldUntil }).where("id", "=", battle.id).execute();
  if (battle.status !== "review") return;
  await announceStatus(platform, tx, battle.id, "review");
  await battleNewsJob.queue(tx, { battleId: battle.id });
}

/** Safe to repeat. It changes no vote, and nothing about an entrant. */
export function settleScreening(platform: Platform, battleId: number, isSuspect: (count: Count) => boolean) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const { screening, endedAt, seats } = battle;
    if (endedAt || (screening !== "running" && screening !== "suspect")) return;
    const isHeld = isSuspect({ ...stateOf(battle), seats });
    // A hold that voiding lifts leaves an ordinary review, in which the voiding can still be undone.
    await tx
      .updateTable("battles")
      .set({ screening: isHeld || screening === "suspect" ? "suspect" : "passed" })
      .where("id", "=", battleId)
      .execute();
    await setHeld(platform, tx, battle, isHeld);
  });
}
