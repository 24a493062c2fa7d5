import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { changeBattle } from "./life-cycle.ts";
import { seatById } from "./seats.ts";

const notAJudge = () => forbidden("not_judge", msg("You aren't a judge of this battle."));

export function loadPick(db: Db, battleId: number, userId: number) {
  return db
    .selectFrom("judges")
    .select("entryId")
    .where((eb) => eb.and({ battleId, userId }))
    .executeTakeFirstOrThrow(notAJudge);
}

/** A judge picks once for the whole battle. Sending the same pick again is no fault. */
export function pickWinner(platform: Platform, battleId: number, userId: number, entryId: number) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const judge = battle.judges.find((candidate) => candidate.userId === userId);
    if (!judge) throw notAJudge();
    if (judge.entryId === entryId) return;
    if (judge.entryId) throw conflict("already_voted", msg("You have already picked, and a pick is final."));
    if (battle.status !== "live") throw conflict("voting_closed", msg("Voting isn't open in this battle."));
    await tx
      .updateTable("judges")
      .set({ entryId: seatById(battle, entryId).id })
      .where((eb) => eb.and({ battleId, userId }))
      .execute();
  });
}
