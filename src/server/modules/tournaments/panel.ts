// What judges do about their own seats. Being named gives them no part in a tournament: judging does, or seeing what is sealed.
import { type Db, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { dropJudge } from "../battles/index.ts";
import { areTermsFrozen, assertNotEnded } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { logAct } from "./log.ts";
import { declareParties } from "./manager.ts";
import { notifyAudience } from "./news.ts";
import { regrantClips } from "./sealing.ts";
import { allJudgeIds, loadTournament } from "./state.ts";

/** Call before a judge scores or is shown a sealed clip. It is what opens the sealed files to them. */
export async function recordJudge(db: Db, tournamentId: number, userId: number): Promise<void> {
  const known = await db
    .selectFrom("tournamentParties")
    .select("userId")
    .where((eb) => eb.and({ tournamentId, userId }))
    .executeTakeFirst();
  if (known) return;
  await transact(db, async (tx) => {
    const tournament = await loadTournament(tx, tournamentId, { lock: true });
    await declareParties(tx, tournamentId, [userId]);
    await regrantClips(tx, { ...tournament, partyIds: [...tournament.partyIds, userId] });
  });
}

/** Their picks and scores stand, and so does the panel of a qualifier that has closed. */
export function stepDown(platform: Platform, id: number, userId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    const { judgeIds, qualifierJudgeIds, stages, stage } = tournament;
    const others = (ids: number[]) => ids.filter((judgeId) => judgeId !== userId);
    const isQualifierOver = Boolean(stages[0]?.closedAt);
    if (!(isQualifierOver ? judgeIds : allJudgeIds(tournament)).includes(userId)) return;
    assertNotEnded(tournament);
    const panels = {
      judgeIds: others(judgeIds),
      qualifierJudgeIds: isQualifierOver ? qualifierJudgeIds : others(qualifierJudgeIds),
    };
    await tx.updateTable("tournaments").set(panels).where("id", "=", id).execute();
    await regrantClips(tx, { ...tournament, ...panels });
    for (const { battleId, decision } of stage.matches)
      if (battleId && !decision) await dropJudge(platform, tx, battleId, userId);
    if (areTermsFrozen(tournament))
      await logAct(platform, tx, id, { actorId: userId, act: { kind: "judges_removed", userIds: [userId] } });
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "judge_left", userId, isAnew: true },
      { except: userId },
    );
  });
}
