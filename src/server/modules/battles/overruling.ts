// What a manager's organisers may do to one of its battles.
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { ballotsChanged, changeBattle, takeStep } from "./life-cycle.ts";

/** The count stands, with the ratings that it moved. Its ballot list gains the organiser's result beside it. */
export function overruleBattle(
  platform: Platform,
  db: Db,
  battleId: number,
  winnerUserId: number | null,
  actHash: string,
) {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    const winnerEntryId = battle.seats.find(({ userId }) => userId === winnerUserId)?.id ?? null;
    await tx
      .updateTable("battles")
      .set({ overruled: { winnerEntryId, actHash } })
      .where("id", "=", battleId)
      .execute();
    if (!battle.endedAt) await takeStep(platform, tx, battle, { kind: "cancel", reason: "organiser" });
    await platform.jobs.announce(tx, ballotsChanged, { battleId });
  });
}
