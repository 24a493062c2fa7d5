// Tells voters the result and what comes next, and a creator's followers that their battle is open.
// The audience is read from `votes` afterwards, so a vote itself writes nothing for it.
import { type Expression, sql } from "kysely";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Facts } from "../../../contract/notification-kinds.ts";
import type { Db } from "../../platform/database/index.ts";
import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Batch, type Cause, defineFanOut, notify } from "../notifications/index.ts";
import { hasMuted } from "./following.ts";
import { viewBattles } from "./views.ts";

type FanNews = { battleId: number } & (
  | { about: "result" }
  | { about: "round"; round: number }
  /** For the voters of `earlierId`. With `winnerId` it is that person's next match, and else a rematch. */
  | { about: "sequel"; earlierId: number; winnerId?: number }
  | { about: "creator"; userId: number }
);

const fanNews = defineFanOut<FanNews>("battles:fan-news");

/** A battle's own news calls its host, entrants, judges and followers to it. Insiders have no vote. */
const needsCalling = (battleId: number, userId: Expression<number>) => sql<boolean>`not (
  exists (select from entries where battle_id = ${battleId} and user_id = ${userId})
  or exists (select from judges where battle_id = ${battleId} and user_id = ${userId})
  or exists (select from battles where id = ${battleId} and ${userId} = any(host_id || insider_ids))
  or exists (select from battle_follows where battle_id = ${battleId} and user_id = ${userId})
  or ${hasMuted(battleId, userId)}
)`;

const VOTER = sql.ref<number>("votes.userId");

const isLatestVote = sql`not exists (
  select from votes later
  where later.user_id = votes.user_id and later.battle_id = votes.battle_id and later.round > votes.round
)`;

/** `userId` is null unless the vote is the last of someone who is to be told. */
function readVoters(
  tx: Db,
  battleId: number,
  { after, limit }: Batch,
  isFor: Expression<boolean> = sql`true`,
) {
  const isTold = sql`${isLatestVote} and not ${hasMuted(battleId, VOTER)} and ${isFor}`;
  return tx
    .selectFrom("votes")
    .select(["id as key", "entryId", sql<number | null>`case when ${isTold} then user_id end`.as("userId")])
    .where("battleId", "=", battleId)
    .where("id", ">", after)
    .orderBy("id")
    .limit(limit)
    .execute();
}

function readFollowers(tx: Db, battleId: number, creatorId: number, { after, limit }: Batch) {
  const isTold = needsCalling(battleId, sql.ref("follows.followerId"));
  return tx
    .selectFrom("follows")
    .select(["followerId as key", sql<number | null>`case when ${isTold} then follower_id end`.as("userId")])
    .where("followeeId", "=", creatorId)
    .where("followerId", ">", after)
    .orderBy("followerId")
    .limit(limit)
    .execute();
}

const toBeTold = (rows: { userId: number | null }[]) => rows.flatMap(({ userId }) => userId ?? []);

/** Under review, a moderator's ruling can change who leads, and change it back. */
export const provisionalCause = ({ winnerEntryId }: Pick<Battle, "winnerEntryId">): Cause => ({
  source: `entry:${winnerEntryId ?? 0}`,
  isCorrectable: true,
});

function resultFor(entryId: number, { status, entries, winnerEntryId, heldUntil }: Battle): Facts & Cause {
  if (status === "cancelled") return { event: "pick_void" };
  if (heldUntil) return { event: "pick_held", source: "hold:0" };
  const isProvisional = status === "review";
  const cause = isProvisional ? provisionalCause({ winnerEntryId }) : {};
  const userId = entries.find(({ id }) => id === winnerEntryId)?.userId;
  if (!userId) return { event: "pick_drew", isProvisional, ...cause };
  return { event: entryId === winnerEntryId ? "pick_won" : "pick_lost", userId, isProvisional, ...cause };
}

async function tellResult(platform: Platform, tx: Db, battle: Battle, batch: Batch) {
  const voters = await readVoters(tx, battle.id, batch);
  for (const { id } of battle.entries) {
    const to = toBeTold(voters.filter(({ entryId }) => entryId === id));
    await notify(platform, tx, { ...resultFor(id, battle), subject: `battle:${battle.id}`, to });
  }
  return voters;
}

/** Someone with several reasons to hear that a battle has opened hears it once. */
const ONCE: Cause = { unlessTold: ["vote_next", "creator_battle"] };

async function readCall(tx: Db, news: Exclude<FanNews, { about: "result" }>, battle: Battle, batch: Batch) {
  const isFor = needsCalling(battle.id, VOTER);
  if (news.about === "creator") {
    const notice: Facts & Cause = { event: "creator_battle", actorId: news.userId, ...ONCE };
    return { notice, rows: await readFollowers(tx, battle.id, news.userId, batch) };
  }
  if (news.about === "sequel") {
    const facts: Facts = news.winnerId
      ? { event: "next_match", userId: news.winnerId }
      : { event: "next_rematch" };
    return { notice: { ...facts, ...ONCE }, rows: await readVoters(tx, news.earlierId, batch, isFor) };
  }
  // Whoever let a round go by isn't called to the rest.
  const { round } = news;
  const notice: Facts & Cause = {
    event: "next_round",
    round,
    rounds: battle.totalRounds,
    source: `round:${round}`,
  };
  return { notice, rows: await readVoters(tx, battle.id, batch, sql`round = ${round - 1} and ${isFor}`) };
}

export const fanNewsJob = (platform: Platform): JobHandler =>
  fanNews.handle(platform.db, async (tx, news, batch) => {
    const [battle] = await viewBattles(tx, [news.battleId], null);
    // A long audience can outlast its news: voting may have ended, or been reopened by a moderator.
    if (!battle || (news.about === "result" ? battle.status === "live" : !battle.isActive)) return [];
    if (news.about === "result") return tellResult(platform, tx, battle, batch);
    if (news.about === "round" && battle.currentRound > news.round) return [];
    const { notice, rows } = await readCall(tx, news, battle, batch);
    await notify(platform, tx, { ...notice, subject: `voting:${battle.id}`, to: toBeTold(rows) });
    return rows;
  });

/** The battle that this one is a rematch of, or the matches that its entrants won to get here. */
async function findEarlier(tx: Db, battleId: number) {
  const { rows } = await sql<{ earlierId: number; winnerId: number | null }>`
    select rematch_of as earlier_id, null as winner_id from battles where id = ${battleId} and rematch_of is not null
    union all
    select previous.id, seat.user_id from battles battle
    join entries seat on seat.battle_id = battle.id
    join lateral (
      select earlier.id, earlier.winner_entry_id = own.id as won
      from battles earlier join entries own on own.battle_id = earlier.id and own.user_id = seat.user_id
      where earlier.tournament_id = battle.tournament_id and earlier.status = 'completed'
      order by earlier.id desc limit 1
    ) previous on won
    where battle.id = ${battleId}`.execute(tx);
  return rows;
}

/** `round` is the one that opened. With none, the battle has a result or was cancelled. */
export async function tellFans(tx: Db, battle: Battle, round?: number): Promise<void> {
  const battleId = battle.id;
  if (round === 1) {
    for (const { earlierId, winnerId } of await findEarlier(tx, battleId))
      await fanNews.queue(tx, { battleId, about: "sequel", earlierId, winnerId: winnerId ?? undefined });
    for (const { userId } of battle.entries) await fanNews.queue(tx, { battleId, about: "creator", userId });
  } else if (round) await fanNews.queue(tx, { battleId, about: "round", round });
  else if (battle.liveAt) await fanNews.queue(tx, { battleId, about: "result" });
}
