// Judges who come and go once a battle's terms are frozen.
import { sql } from "kysely";
import { isBeforeStart } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, readClock } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { notifyAudience } from "./audiences.ts";
import { changeBattle, type LockedBattle } from "./life-cycle.ts";
import { assertRunByHost } from "./managers.ts";
import { isVotingOpen } from "./rules/reveal.ts";

/** Picks are revealed by their order, so a judge who left during the reveal would uncover the next one's. */
const isPanelFixed = async (tx: Db, battle: LockedBattle) =>
  !isBeforeStart(battle.status) && !isVotingOpen(battle, await readClock(tx));

/** A pick that has been made stays, and a newcomer takes a seat only where one has come free and they haven't voted. */
async function reseat(tx: Db, battle: LockedBattle, judgeIds: number[]): Promise<void> {
  if (await isPanelFixed(tx, battle)) return;
  const { id: battleId, judges, liveAt } = battle;
  const leaving = judges.filter(({ userId, entryId }) => !entryId && !judgeIds.includes(userId));
  const voted = await tx
    .selectFrom("votes")
    .select("userId")
    .where("battleId", "=", battleId)
    .where("userId", "=", anyOf(judgeIds))
    .execute();
  const newcomers = judgeIds
    .filter((userId) => ![...judges, ...voted].some((other) => other.userId === userId))
    .slice(0, liveAt ? leaving.length : undefined);
  await tx
    .deleteFrom("judges")
    .where("id", "=", anyOf(leaving.map(({ id }) => id)))
    .execute();
  if (newcomers.length > 0)
    await tx
      .insertInto("judges")
      .values(newcomers.map((userId) => ({ battleId, userId })))
      .execute();
  await tx
    .updateTable("judges")
    .set({ position: sql`array_position(${judgeIds}::integer[], user_id)` })
    .where("battleId", "=", battleId)
    .execute();
  const hasJudges = judges.length - leaving.length + newcomers.length > 0;
  await tx.updateTable("battles").set({ hasJudges }).where("id", "=", battleId).execute();
}

/** A judge who has picked keeps their place. */
const panelWithout = ({ judges }: LockedBattle, userId: number) =>
  judges.filter((judge) => judge.userId !== userId || judge.entryId).map((judge) => judge.userId);

/** For a manager whose panel has changed. */
export const changePanel = (platform: Platform, db: Db, battleId: number, judgeIds: number[]) =>
  changeBattle(platform, db, battleId, (tx, battle) => reseat(tx, battle, judgeIds));

/** For a manager whose judge has left. Nobody takes the seat. */
export const dropJudge = (platform: Platform, db: Db, battleId: number, userId: number) =>
  changeBattle(platform, db, battleId, (tx, battle) => reseat(tx, battle, panelWithout(battle, userId)));

export function stepDown(platform: Platform, battleId: number, userId: number) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const judge = battle.judges.find((candidate) => candidate.userId === userId);
    if (!judge) return;
    assertRunByHost(battle);
    if (judge.entryId) throw conflict("already_voted", msg("You have already picked, and a pick is final."));
    if (await isPanelFixed(tx, battle))
      throw conflict("voting_closed", msg("Voting has ended, so the panel is on record."));
    await reseat(tx, battle, panelWithout(battle, userId));
    await notifyAudience(platform, tx, battleId, { event: "judge_left", userId, isAnew: true });
  });
}
