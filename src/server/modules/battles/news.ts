// Tells people what happens in a battle. It names no counts, so no hidden split can leak through it.

import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { fitsLimits } from "../../../contract/arenas.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { titleOf } from "../../platform/titles.ts";
import { loadMedia } from "../media/index.ts";
import { type BattleNews, notifyAudience } from "./audiences.ts";
import { provisionalCause, tellFans } from "./fan-news.ts";
import { hasVoted } from "./following.ts";
import { viewBattles } from "./views.ts";

const FOLLOWERS_PER_JOB = 500;

interface News {
  battleId: number;
  /** The round that opened. With none, the battle has a result or was cancelled. */
  round?: number;
  /** Where the last batch of followers stopped. */
  afterUserId?: number;
}

/** A job, so that no audience is written to under the battle's lock. */
export const battleNewsJob = defineJob<News>("battles:news");

export const battlePath = (id: number) => `/battle/${id}`;

/** What everyone hears, and what the winner hears in its place. */
function newsOf(battle: Battle, round?: number): [BattleNews, BattleNews?] {
  const { cancelReason: reason, entries, winnerEntryId, totalRounds: rounds } = battle;
  if (round === 1) return [{ event: "voting_opened" }];
  if (round) return [{ event: "round_opened", source: `round:${round}`, round, rounds }];
  // With no start time, only `cancelIfOpen` ends an unfilled battle: no rival can come any more.
  if (reason === "unfilled" && !battle.startsAt) return [{ event: "no_opponent" }];
  // A clip's author either did it, or wanted nothing to do with it.
  if (reason && ["declined", "lapsed", "clip_gone"].includes(reason))
    return [{ event: "answer_ended", reason }];
  if (reason) return [{ event: "cancelled", reason }];
  if (battle.heldUntil) return [{ event: "held" }];

  const userId = entries.find(({ id }) => id === winnerEntryId)?.userId;
  if (battle.status !== "review")
    return userId ? [{ event: "won_by", userId }, { event: "you_won" }] : [{ event: "drawn" }];
  const cause = provisionalCause(battle);
  return userId
    ? [
        { event: "led_by", userId, ...cause },
        { event: "you_lead", ...cause },
      ]
    : [{ event: "level", ...cause }];
}

async function nextFollowers(db: Db, { battleId, round, afterUserId = 0 }: News): Promise<number[]> {
  const follows = await db
    .selectFrom("battleFollows")
    .select("userId")
    .where("battleId", "=", battleId)
    .where("userId", ">", afterUserId)
    // A voter hears the result as that of their pick.
    .$if(!round, (query) => query.where((eb) => eb.not(hasVoted(battleId, eb.ref("battleFollows.userId")))))
    .orderBy("userId")
    .limit(FOLLOWERS_PER_JOB)
    .execute();
  return follows.map(({ userId }) => userId);
}

/** Tells the entrants, the host and one batch of followers, and queues the next batch. */
export async function sendBattleNews(platform: Platform, db: Db, news: News): Promise<void> {
  const [battle] = await viewBattles(db, [news.battleId], null);
  // A call to vote is no use once its window has closed.
  if (!battle || (news.round && (!battle.isActive || battle.currentRound > news.round))) return;
  // A moderator may have reopened voting since.
  if (!news.round && battle.status === "live") return;

  const [forAll, forWinner] = newsOf(battle, news.round);
  const named = battle.entries.filter(({ id }) => id === battle.winnerEntryId).map(({ userId }) => userId);
  const except = battle.cancelReason === "host" ? battle.host?.id : undefined;
  const onlyFollowers = Boolean(news.afterUserId);

  await transact(db, async (tx) => {
    // The winner's goes first: both are of one kind, so the general one then skips them.
    if (forWinner && !onlyFollowers) await notifyAudience(platform, tx, battle.id, forWinner, { named });
    if (!onlyFollowers) await tellFans(tx, battle, news.round);
    const followerIds = await nextFollowers(tx, news);
    await notifyAudience(platform, tx, battle.id, forAll, {
      except,
      followers: followerIds,
      // The others heard of a hold as it began.
      onlyFollowers: onlyFollowers || forAll.event === "held",
    });
    if (followerIds.length === FOLLOWERS_PER_JOB) {
      await battleNewsJob.queue(tx, { ...news, afterUserId: followerIds.at(-1) }, { priority: 1 });
    }
  });
}

const findBattle = (db: Db, id: number) =>
  db
    .selectFrom("battles")
    .select(["id", "title", "titlePhrase", "hostId"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();

/** Tells whoever entered a clip that then failed, or proved too long, while they can still replace it. */
export async function notifyOfUnplayableClip(platform: Platform, mediaId: number): Promise<void> {
  const { db } = platform;
  const seats = await db
    .selectFrom("entryClips")
    .innerJoin("entries", "entries.id", "entryClips.entryId")
    .innerJoin("battles", "battles.id", "entries.battleId")
    .select(["battles.id", "limits", "userId"])
    .where("mediaId", "=", mediaId)
    .where("status", "=", "open")
    .execute();
  if (seats.length === 0) return;

  const clip = (await loadMedia(db, [mediaId])).get(mediaId);
  for (const { id, userId, limits } of seats) {
    const isTooLong = !fitsLimits(limits, clip.durationSeconds ?? 0);
    if (clip.status !== "failed" && !isTooLong) continue;
    const fault: BattleNews = isTooLong
      ? { event: "clip_too_long", seconds: limits.maxSeconds }
      : { event: "clip_unplayable" };
    await notifyAudience(platform, db, id, { ...fault, source: `media:${mediaId}` }, { named: [userId] });
  }
}

/** A comment on a battle concerns its host and entrants. */
export async function describeBattle(db: Db, battleId: number) {
  const battle = await findBattle(db, battleId);
  const entries = await db.selectFrom("entries").select("userId").where("battleId", "=", battleId).execute();
  const ownerIds = [battle.hostId, ...entries.map(({ userId }) => userId)].filter((id) => id !== null);
  return { title: titleOf(battle), path: battlePath(battleId), ownerIds, hostId: battle.hostId };
}
