// A voter's own votes and their results. They hold no counts, so no hidden split can leak through them.
import { sql } from "kysely";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Page } from "../../../../contract/api/fields.ts";
import type { MyVote, VotingRecord } from "../../../../contract/api/my-votes.ts";
import { type Db, desc, readPage } from "../../../platform/database/index.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { hasMuted } from "../following.ts";
import { viewBattles } from "../views.ts";
import { castBy, type Voter, voterOf } from "./voter.ts";

/** Whether most of the judges who picked chose as this vote did. Null while their picks are hidden, or level. */
const withJudges = sql<boolean | null>`(
  select nullif(sign(sum(case when judges.entry_id = votes.entry_id then 1 else -1 end)), 0) > 0
  from judges join battles judged on judged.id = judges.battle_id
  where judges.battle_id = votes.battle_id and judges.entry_id is not null and judged.status in ('review', 'completed')
)`;

function resultOf(entryId: number, { status, outcome, winnerEntryId }: Battle): MyVote["result"] {
  if (status === "cancelled") return "cancelled";
  if (!outcome) return "pending";
  if (!winnerEntryId) return "drawn";
  return winnerEntryId === entryId ? "won" : "lost";
}

async function listVotes(db: Db, voter: Voter, page: Page): Promise<MyVote[]> {
  const own = db
    .selectFrom("votes")
    .select([
      "battleId",
      "entryId",
      "round",
      "receipt",
      "createdAt",
      "voidReason",
      withJudges.as("withJudges"),
    ])
    .select(hasMuted(sql.ref("votes.battleId"), sql.ref("votes.userId")).as("isMuted"))
    .where(castBy(voter));
  const votes = await readPage(own, page, [desc("createdAt"), desc("battleId"), desc("round")]);
  const battles = await viewBattles(db, [...new Set(votes.map(({ battleId }) => battleId))], null);

  return votes.flatMap((vote) => {
    const battle = battles.find(({ id }) => id === vote.battleId);
    const pick = battle?.entries.find(({ id }) => id === vote.entryId);
    const rival = battle?.entries.find(({ id }) => id !== vote.entryId);
    if (!battle || !pick || !rival) return [];
    const { title, arena, totalRounds, endTime, status } = battle;
    return {
      ...vote,
      title,
      arena,
      totalRounds,
      endTime,
      castAt: vote.createdAt.toISOString(),
      pick: { ...pick, id: pick.userId },
      rival: { ...rival, id: rival.userId },
      result: resultOf(pick.id, battle),
      isProvisional: status === "review",
      isHeld: battle.heldUntil !== null,
      isVoided: vote.voidReason !== null,
    };
  });
}

function loadVotingRecord(db: Db, voter: Voter): Promise<VotingRecord> {
  const picks = db
    .selectFrom("votes")
    .innerJoin("battles", "battles.id", "votes.battleId")
    .distinctOn("battleId")
    .select([
      sql<boolean | null>`case when held_until is null then winner_entry_id = entry_id end`.as("won"),
      withJudges.as("withJudges"),
    ])
    .where(castBy(voter))
    .orderBy("battleId")
    .orderBy("round", "desc");
  return db
    .selectFrom(picks.as("picks"))
    .select([
      sql<number>`count(*)`.as("battles"),
      sql<number>`count(won)`.as("decided"),
      sql<number>`count(*) filter (where won)`.as("won"),
      sql<number>`count(with_judges)`.as("judged"),
      sql<number>`count(*) filter (where with_judges)`.as("withJudges"),
    ])
    .executeTakeFirstOrThrow();
}

export function myVoteRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  api.handle("GET /api/me/votes", ({ query, request, viewer }) =>
    listVotes(db, voterOf(platform, request, viewer), query),
  );
  api.handle("GET /api/me/votes/record", ({ request, viewer }) =>
    loadVotingRecord(db, voterOf(platform, request, viewer)),
  );
}
