// A result that vote rings decide waits for a moderator. A later module finds the rings.
import type { Side, Split } from "../../../../contract/battles.ts";
import { REVIEW } from "../../../../contract/stakes.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { secondsFromNow } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { changeBattle, stateOf } from "../life-cycle.ts";

/** All that a result follows from. */
export interface Count {
  splits: Split[];
  picks: Split;
  crowdIsJudge: boolean;
  seats: { id: number; side: Side; forfeited: boolean }[];
}

/** Safe to repeat. It changes no vote, and nothing about an entrant. */
export function settleScreening(platform: Platform, battleId: number, isSuspect: (count: Count) => boolean) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const { screening, heldUntil, endedAt, seats } = battle;
    if (endedAt || (screening !== "running" && screening !== "suspect")) return;
    const update = tx.updateTable("battles").where("id", "=", battleId);
    const hold = heldUntil ?? secondsFromNow(REVIEW.disputeDays * DAY_SECONDS);
    // A hold that voiding lifts leaves an ordinary review, in which the voiding can still be undone.
    if (isSuspect({ ...stateOf(battle), seats }))
      await update.set({ screening: "suspect", heldUntil: hold }).execute();
    else
      await update
        .set({ screening: screening === "running" ? "passed" : screening, heldUntil: null })
        .execute();
  });
}
