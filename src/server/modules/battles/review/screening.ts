// A result that vote rings decide waits for a moderator. A later module finds the rings.
import type { Expression } from "kysely";
import type { Side, Split } from "../../../../contract/battles.ts";
import { REVIEW } from "../../../../contract/stakes.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { type Db, secondsFromNow } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import {
  announceStatus,
  changeBattle,
  isVoiding,
  type LockedBattle,
  screeningDue,
  stateOf,
} from "../life-cycle.ts";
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

/**
 * Safe to repeat. It changes no vote, and nothing about an entrant. `isSuspect` runs under the battle's lock, and gives
 * null if the votes are no longer those that were searched, which asks for another search.
 */
export function settleScreening(
  platform: Platform,
  battleId: number,
  isSuspect: (tx: Db, count: Count) => Promise<boolean | null>,
) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const { screening, endedAt, seats } = battle;
    if (endedAt || (screening !== "running" && screening !== "suspect")) return;
    // The last batch of a voiding asks again.
    if (await isVoiding(tx, battleId)) return;
    const isHeld = await isSuspect(tx, { ...stateOf(battle), seats });
    if (isHeld === null) return platform.jobs.announce(tx, screeningDue, { battleId });
    // A hold that voiding lifts leaves an ordinary review, in which the voiding can still be undone.
    await tx
      .updateTable("battles")
      .set({ screening: isHeld || screening === "suspect" ? "suspect" : "passed" })
      .where("id", "=", battleId)
      .execute();
    await setHeld(platform, tx, battle, isHeld);
  });
}

/** Asks again for the searches that were due by this time, since a job can run out of attempts or be discarded. */
export async function resumeScreenings({ db, jobs }: Platform, dueBy: Expression<Date>): Promise<void> {
  const stalled = await db
    .selectFrom("battles")
    .select("id")
    .where((eb) => eb.and({ status: "live", screening: "running" }))
    .where("roundEndsAt", "<=", dueBy)
    .execute();
  for (const { id } of stalled) await jobs.announce(db, screeningDue, { battleId: id });
}
