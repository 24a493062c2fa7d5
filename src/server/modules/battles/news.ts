// Tells people what happens in a battle. It names no counts, so no hidden split can leak through it.
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { ARENAS, fitsArena } from "../../../contract/arenas.ts";
import { CANCEL_REASON_TEXTS } from "../../../contract/battles.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadMedia } from "../media/index.ts";
import { type Notice, notify } from "../notifications/index.ts";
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

export const about = ({ id, title }: { id: number; title: string }) =>
  ({ subject: `battle:${id}`, title, path: `/battle/${id}` }) as const;

function wordNews(battle: Battle, round?: number): Pick<Notice, "kind" | "source" | "detail"> {
  if (round === 1) return { kind: "battle_started", detail: "Voting is open." };
  if (round) {
    const detail = `Voting is open in round ${round} of ${battle.totalRounds}.`;
    return { kind: "battle_round", source: `round:${round}`, detail };
  }
  const { cancelReason, entries, winnerEntryId } = battle;
  if (cancelReason) return { kind: "battle_cancelled", detail: CANCEL_REASON_TEXTS[cancelReason] };
  const winner = entries.find(({ id }) => id === winnerEntryId);
  const detail = winner ? `${winner.displayName} wins.` : "It's a draw.";
  if (battle.status === "review")
    return { kind: "battle_review", source: `entry:${winnerEntryId ?? 0}`, detail };
  return { kind: "battle_result", detail };
}

async function nextFollowers(db: Db, { battleId, afterUserId = 0 }: News): Promise<number[]> {
  const follows = await db
    .selectFrom("battleFollows")
    .select("userId")
    .where("battleId", "=", battleId)
    .where("userId", ">", afterUserId)
    .orderBy("userId")
    .limit(FOLLOWERS_PER_JOB)
    .execute();
  return follows.map(({ userId }) => userId);
}

/** Tells the entrants, the host and one batch of followers, and queues the next batch. */
export async function spreadNews(platform: Platform, db: Db, news: News): Promise<void> {
  const [battle] = await viewBattles(db, [news.battleId], null);
  // A call to vote is no use once its window has closed.
  if (!battle || (news.round && (!battle.isActive || battle.currentRound > news.round))) return;
  // A moderator may have reopened voting since.
  if (!news.round && battle.isActive) return;

  const notice = { ...about(battle), ...wordNews(battle, news.round) };
  const winnersDetail =
    battle.status === "review" ? "You won! Accept the result to settle it sooner." : "You won!";
  const causedBy = battle.cancelReason === "host" ? battle.host?.id : undefined;
  const tell = (tx: Db, userIds: number[], extra: Partial<Notice>) =>
    notify(platform, tx, { ...notice, ...extra, to: userIds.filter((id) => id !== causedBy) });

  await transact(db, async (tx) => {
    if (!news.afterUserId) {
      for (const { id, userId } of battle.entries) {
        await tell(tx, [userId], id === battle.winnerEntryId ? { detail: winnersDetail } : {});
      }
      await tell(
        tx,
        battle.judges.map(({ user }) => user.id),
        {},
      );
      if (battle.host) await tell(tx, [battle.host.id], { inboxOnly: true });
    }
    const followerIds = await nextFollowers(tx, news);
    await tell(tx, followerIds, { inboxOnly: true });
    if (followerIds.length === FOLLOWERS_PER_JOB) {
      await battleNewsJob.queue(tx, { ...news, afterUserId: followerIds.at(-1) }, { priority: 1 });
    }
  });
}

const findBattle = (db: Db, id: number) =>
  db.selectFrom("battles").select(["id", "title", "hostId"]).where("id", "=", id).executeTakeFirstOrThrow();

export async function tellInvitee(platform: Platform, tx: Db, battleId: number, userId: number) {
  const battle = await findBattle(tx, battleId);
  await notify(platform, tx, { ...about(battle), kind: "invitation", to: [userId], actorId: battle.hostId });
}

/** Tells whoever entered a clip that then failed, or proved too long, while they can still replace it. */
export async function tellOfUnplayableClip(platform: Platform, mediaId: number): Promise<void> {
  const { db } = platform;
  const seats = await db
    .selectFrom("entryClips")
    .innerJoin("entries", "entries.id", "entryClips.entryId")
    .innerJoin("battles", "battles.id", "entries.battleId")
    .select(["battles.id", "title", "arena", "userId"])
    .where("mediaId", "=", mediaId)
    .where("status", "=", "open")
    .execute();
  if (seats.length === 0) return;

  const clip = (await loadMedia(db, [mediaId])).get(mediaId);
  for (const { userId, arena, ...battle } of seats) {
    const isTooLong = !fitsArena(arena, clip.durationSeconds ?? 0);
    if (clip.status !== "failed" && !isTooLong) continue;
    const cause = isTooLong
      ? `It is longer than the ${ARENAS[arena].maxClipSeconds} seconds allowed.`
      : "It couldn't be processed.";
    await notify(platform, db, {
      ...about(battle),
      kind: "clip_failed",
      to: [userId],
      source: `media:${mediaId}`,
      detail: `${cause} Enter another before the battle starts.`,
    });
  }
}

/** A comment on a battle concerns its host and entrants. */
export async function describeBattle(db: Db, battleId: number) {
  const battle = await findBattle(db, battleId);
  const entries = await db.selectFrom("entries").select("userId").where("battleId", "=", battleId).execute();
  const ownerIds = [battle.hostId, ...entries.map(({ userId }) => userId)].filter((id) => id !== null);
  return { title: battle.title, path: about(battle).path, ownerIds, hostId: battle.hostId };
}
