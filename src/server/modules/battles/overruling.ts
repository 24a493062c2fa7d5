// What a manager's organisers may do to one of its battles.
import { anyOf, type Db, readClock } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { ballotsChanged, changeBattle, takeStep } from "./life-cycle.ts";
import { isRevealing } from "./rules/reveal.ts";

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

/** A pick that has been made stays, and a newcomer takes a seat only where one has come free and they haven't voted. */
export function changePanel(platform: Platform, db: Db, battleId: number, judgeIds: number[]) {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    const { endedAt, status, judges, liveAt } = battle;
    // Picks are revealed by their order, so a judge who left then would uncover the next one's.
    if (endedAt || status === "review" || isRevealing(battle, await readClock(tx))) return;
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
    const hasJudges = judges.length - leaving.length + newcomers.length > 0;
    await tx.updateTable("battles").set({ hasJudges }).where("id", "=", battleId).execute();
  });
}
