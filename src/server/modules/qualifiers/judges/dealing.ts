// Puts entries on judges' desks, at the start and whenever one is left short of judges.
import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { acquireLock, type Db, transact } from "../../../platform/database/index.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { notify } from "../../notifications/index.ts";
import { advanceTournament, loadTournament } from "../../tournaments/index.ts";
import { isJudging, qualifierOf, runningIds } from "../field.ts";
import { activeJudgeIds, isDue } from "./panel.ts";
import { splitField } from "./split.ts";

export const dealJob = defineJob<{ tournamentId: number }>("qualifiers:deal");

const shuffled = (ids: number[]) =>
  ids
    .map((id) => ({ id, lot: randomUUID() }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ id }) => id);

/** Safe to repeat. Nothing is taken off a desk, so a score on its way is never lost. */
export function dealEntries(platform: Platform, db: Db, tournamentId: number): Promise<void> {
  return transact(db, async (tx) => {
    await acquireLock(tx, "qualifier-deal", tournamentId);
    const tournament = await loadTournament(tx, tournamentId);
    if (!isJudging(tournament) || qualifierOf(tournament).rankedBy !== "judges") return;
    const active = await activeJudgeIds(tx, tournament);
    const cards = await tx
      .selectFrom("qualifierCards")
      .select(["judgeId", "userId", "deal", "hasConflict", "isHandedOver", isDue.as("isDue")])
      .where("tournamentId", "=", tournamentId)
      .execute();
    const behind = new Set(
      cards.filter((card) => card.isDue && card.isHandedOver).map(({ judgeId }) => judgeId),
    );
    const added = splitField({
      entries: shuffled(runningIds(tournament)),
      judges: active.filter((id) => !behind.has(id)),
      reserves: active.filter((id) => behind.has(id)),
      perEntry: qualifierOf(tournament).judgesPerEntry ?? Number.POSITIVE_INFINITY,
      held: cards.map((card) => ({
        ...card,
        counts: card.isDue ? !card.isHandedOver && active.includes(card.judgeId) : !card.hasConflict,
      })),
    });
    if (added.length === 0) return;

    const deal = cards.reduce((last, card) => Math.max(last, card.deal), 0) + 1;
    const judgeIds = added.map(({ judgeId }) => judgeId);
    await sql`
      insert into qualifier_cards (tournament_id, deal, judge_id, user_id)
      select ${tournamentId}, ${deal}, * from unnest(${judgeIds}::int[], ${added.map(({ userId }) => userId)}::int[])`.execute(
      tx,
    );
    platform.push.signal(tx, `tournament:${tournamentId}`);
    if (deal === 1) return;
    // Only those who had finished, and so have no reason to look again.
    const busy = new Set(cards.filter((card) => card.isDue).map(({ judgeId }) => judgeId));
    await notify(platform, tx, {
      event: "more_to_judge",
      to: [...new Set(judgeIds)].filter((id) => !busy.has(id)),
      subject: `tournament:${tournamentId}`,
      source: `deal:${deal}`,
    });
  });
}

/** A suspension begins or ends with no word to this module, and may leave entries short, or none to wait for. */
export async function reviewOpenQualifiers(platform: Platform): Promise<void> {
  const { db } = platform;
  const open = await db
    .selectFrom("tournaments")
    .select([
      "id",
      sql<boolean | null>`(stages->0->'schedule'->>1)::timestamptz <= site_now()`.as("isOverdue"),
    ])
    .where((eb) => eb.and({ status: "running", currentStage: 0 }))
    .where(sql<boolean>`stages->0->>'rankedBy' = 'judges'`)
    .execute();
  for (const { id, isOverdue } of open) {
    await dealEntries(platform, db, id);
    if (isOverdue) await advanceTournament(platform, db, id);
  }
}
