// A battle that is performed in person. Each cue names the state that it wants, so giving it twice does nothing twice.

import { isBeforeStart } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, now, readClock } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { changeBattle, type LockedBattle, takeStep } from "./life-cycle.ts";
import { isRevealing, isVotingOpen } from "./rules/reveal.ts";
import type { BattleRow } from "./tables.ts";

function cue(
  platform: Platform,
  db: Db,
  battleId: number,
  change: (tx: Db, battle: LockedBattle) => Promise<unknown>,
) {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    if (!battle.onStage)
      throw conflict("not_on_stage", msg("This battle isn't on stage, so it opens and closes by itself."));
    await change(tx, battle);
  });
}

const update = (tx: Db, { id }: BattleRow) => tx.updateTable("battles").where("id", "=", id);
const notOpened = () => conflict("not_opened", msg("Voting hasn't been opened yet."));

export function openVoting(platform: Platform, db: Db, battleId: number, { reveal = false }) {
  return cue(platform, db, battleId, async (tx, battle) => {
    if (isVotingOpen(battle, await readClock(tx))) return;
    if (!isBeforeStart(battle.status)) throw conflict("voting_closed", msg("Voting has already closed."));
    if (reveal) await update(tx, battle).set({ revealed: 0 }).execute();
    await takeStep(platform, tx, battle, { kind: "open_round", round: 1 });
  });
}

export function closeVoting(platform: Platform, db: Db, battleId: number) {
  return cue(platform, db, battleId, async (tx, battle) => {
    if (!battle.liveAt) throw notOpened();
    await update(tx, battle)
      .set({ roundEndsAt: now })
      .where("status", "=", "live")
      .where("roundEndsAt", ">", now)
      .execute();
  });
}

/** Shows the first `step` judges' picks or, one step past the last judge, the result. */
export function revealUpTo(platform: Platform, db: Db, battleId: number, step: number) {
  return cue(platform, db, battleId, async (tx, battle) => {
    if (!battle.liveAt) throw notOpened();
    if (battle.status !== "live") return;
    if (!isRevealing(battle, await readClock(tx))) throw conflict("still_open", msg("Close voting first."));
    await update(tx, battle)
      .set({ revealed: Math.max(step, battle.revealed ?? 0) })
      .execute();
  });
}
