// What entrants and the host can do while a result is provisional.

import { awaitsBonus, hasQuit, REVIEW } from "../../../../contract/stakes.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, secondsFromNow } from "../../../platform/database/index.ts";
import { conflict, forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { notifyAudience } from "../audiences.ts";
import { changeBattle, closeDisputes, type LockedBattle } from "../life-cycle.ts";
import { seatById } from "../seats.ts";

const DISPUTE_SECONDS = REVIEW.disputeDays * DAY_SECONDS;

export function assertInReview({ status }: LockedBattle): void {
  if (status !== "review") throw conflict("not_in_review", msg("This battle has no result under review."));
}

function ownSeat(battle: LockedBattle, userId: number) {
  const seat = battle.seats.find((candidate) => candidate.userId === userId);
  if (!seat) throw forbidden("not_entrant", msg("Only an entrant can accept or dispute the result."));
  assertInReview(battle);
  return seat;
}

export async function markAccepted(tx: Db, seats: LockedBattle["seats"]): Promise<void> {
  for (const { id } of seats)
    await tx.updateTable("entries").set({ accepted: true }).where("id", "=", id).execute();
  await closeDisputes(tx, { seats });
}

export function acceptResult(platform: Platform, battleId: number, userId: number): Promise<void> {
  return changeBattle(platform, platform.db, battleId, (tx, battle) =>
    markAccepted(tx, [ownSeat(battle, userId)]),
  );
}

export function disputeResult(platform: Platform, battleId: number, userId: number, reason: string) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const seat = ownSeat(battle, userId);
    if (seat.accepted) throw conflict("already_accepted", msg("You have accepted this result."));
    if (hasQuit(seat)) throw conflict("forfeited", msg("You forfeited this battle."));
    const isFirst = await tx
      .insertInto("disputes")
      .values({ entryId: seat.id, reason, holdsUntil: secondsFromNow(DISPUTE_SECONDS) })
      .onConflict((existing) => existing.doNothing())
      .returning("entryId")
      .executeTakeFirst();
    if (!isFirst) throw conflict("already_disputed", msg("You can dispute a battle only once."));

    await notifyAudience(
      platform,
      tx,
      battleId,
      { event: "disputed", source: `entry:${seat.id}` },
      { except: userId },
    );
  });
}

export function awardBonus(platform: Platform, battleId: number, userId: number, entryId: number) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    if (battle.hostId !== userId) throw forbidden("not_host", msg("Only the host awards the bonus."));
    assertInReview(battle);
    if (!awaitsBonus(battle, userId, battle.seats)) {
      throw conflict("no_bonus", msg("This battle has no bonus for you to award."));
    }
    const bonusEntryId = seatById(battle, entryId).id;
    await tx.updateTable("battles").set({ bonusEntryId }).where("id", "=", battleId).execute();
  });
}
