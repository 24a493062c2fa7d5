import type { Decision } from "../../../../contract/api/review.ts";
import { hasStakes, type RulingAction } from "../../../../contract/stakes.ts";
import { msg } from "../../../../contract/words.ts";
import { recordStaffAction } from "../../../platform/audit.ts";
import type { AuditAction } from "../../../platform/audit-phrases.ts";
import { type Db, readClock } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { notifyAudience } from "../audiences.ts";
import {
  announceStatus,
  changeBattle,
  closeDisputes,
  isVoiding,
  type LockedBattle,
  NO_RESULT,
  takeStep,
} from "../life-cycle.ts";
import { seatById } from "../seats.ts";
import { assertInReview, markAccepted } from "./parties.ts";
import { assertMayRule, isInvolved } from "./referees.ts";
import { setHeld } from "./screening.ts";

interface Ruling {
  action: RulingAction;
  reason: string;
  entryId?: number;
  /** The key of the votes that it voids or restores. */
  group?: string;
}

const LOGGED_AS: Record<RulingAction, AuditAction> = {
  uphold: "result_upheld",
  disqualify: "entrant_disqualified",
  extend: "voting_extended",
  cancel: "battle_cancelled",
  void: "votes_voided",
  restore: "votes_restored",
};

/** Runs `carryOut` for a moderator who may rule on the battle, and publishes what they did and why. */
export function rule(
  platform: Platform,
  db: Db,
  battleId: number,
  viewer: Viewer,
  { action, reason, entryId, group: groupKey }: Ruling,
  carryOut: (tx: Db, battle: LockedBattle) => Promise<void>,
): Promise<void> {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    await assertMayRule(tx, battleId, viewer);
    if (battle.endedAt) throw conflict("already_ended", msg("This battle has already ended."));
    await carryOut(tx, battle);

    const involved = await isInvolved(tx, battleId, viewer.id);
    const { id } = await tx
      .insertInto("rulings")
      .values({ battleId, moderatorId: viewer.id, involved, action, entryId, reason, groupKey })
      .returning("id")
      .executeTakeFirstOrThrow();
    await recordStaffAction(tx, {
      actorId: viewer.id,
      action: LOGGED_AS[action],
      subject: `battle:${battleId}`,
      detail: reason,
    });
    await notifyAudience(
      platform,
      tx,
      battleId,
      { event: "ruled", source: `ruling:${id}` },
      { except: viewer.id },
    );
  });
}

export const stillVoiding = () =>
  conflict("still_voiding", msg("Other votes are still being voided. Try again in a moment."));

async function uphold(platform: Platform, tx: Db, battle: LockedBattle): Promise<void> {
  assertInReview(battle);
  const disputing = battle.seats.filter((seat) => seat.disputeHoldsUntil);
  const isSuspect = battle.screening === "suspect";
  if (disputing.length === 0 && !isSuspect)
    throw conflict("not_disputed", msg("Nobody is disputing this result."));
  await markAccepted(tx, disputing);
  if (!isSuspect) return;
  if (await isVoiding(tx, battle.id)) throw stillVoiding();
  // A review that only the suspicion opened ends with it.
  const reviewEndsAt = battle.review || hasStakes(battle) ? battle.reviewEndsAt : battle.roundEndsAt;
  await tx
    .updateTable("battles")
    .set({ screening: "upheld", reviewEndsAt })
    .where("id", "=", battle.id)
    .execute();
  await setHeld(platform, tx, battle, false);
}

async function disqualify(tx: Db, battle: LockedBattle, entryId: number): Promise<void> {
  const seat = seatById(battle, entryId);
  if (seat.forfeited) throw conflict("forfeited", msg("That entrant is already out."));
  if (battle.seats.length < 2)
    throw conflict("no_opponent", msg("There is no opponent yet. Cancel the battle instead."));
  await tx
    .updateTable("entries")
    .set({ forfeited: true, disqualified: true })
    .where("id", "=", seat.id)
    .execute();
}

/** A fault may come to light after the last window, so a result that is under review can be reopened too. */
async function extend(platform: Platform, tx: Db, battle: LockedBattle, seconds: number): Promise<void> {
  const { roundEndsAt, seats } = battle;
  if (!roundEndsAt || seats.some((seat) => seat.forfeited)) {
    throw conflict("no_window", msg("This battle has no voting window to extend."));
  }
  const from = Math.max(roundEndsAt.getTime(), (await readClock(tx)).getTime());
  await closeDisputes(tx, battle);
  await tx
    .updateTable("battles")
    .set({
      ...NO_RESULT,
      status: "live",
      roundEndsAt: new Date(from + seconds * 1000),
      screening: null,
      heldUntil: null,
    })
    .where("id", "=", battle.id)
    .execute();
  if (battle.status !== "live") await announceStatus(platform, tx, battle.id, "live");
}

export function decide(
  platform: Platform,
  db: Db,
  battleId: number,
  viewer: Viewer,
  decision: Decision,
): Promise<void> {
  return rule(platform, db, battleId, viewer, decision, (tx, battle) => {
    switch (decision.action) {
      case "disqualify":
        return disqualify(tx, battle, decision.entryId);
      case "extend":
        return extend(platform, tx, battle, decision.seconds);
      case "uphold":
        return uphold(platform, tx, battle);
      case "cancel":
        return takeStep(platform, tx, battle, { kind: "cancel", reason: "moderator" });
    }
  });
}
