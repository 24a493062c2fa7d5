// Carries out what rules/next-step.ts decides. Every change to a battle comes through here, under its lock.

import { sql, type Updateable } from "kysely";
import { ARENA_TOPIC, type BattleStatus } from "../../../contract/battles.ts";
import { INTEGRITY_LIMITS } from "../../../contract/integrity.ts";
import { awaitsBonus, hasStakes } from "../../../contract/stakes.ts";
import { splitOfPicks, sumSplits } from "../../../contract/verdict.ts";
import { msg } from "../../../contract/words.ts";
import {
  acquireLock,
  beforeCommit,
  type Db,
  now,
  readClock,
  secondsFromNow,
  transact,
} from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { notFound } from "../../platform/errors.ts";
import { defineEvent, defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { setGrant, unfreezeGrant } from "../media/index.ts";
import { settleStakes } from "../stakes/index.ts";
import { notifyAudience } from "./audiences.ts";
import { type Judge, loadJudges } from "./judges.ts";
import { battleNewsJob } from "./news.ts";
import { type BattleState, nextStep, type Step } from "./rules/next-step.ts";
import { entryUse, loadSeats, type Seat, splitsOf } from "./seats.ts";
import type { BattleRow } from "./tables.ts";

export const advanceBattleJob = defineJob<{ battleId: number }>("battles:advance");

interface StatusChange {
  battleId: number;
  status: BattleStatus;
}

/** A battle was created, or has a new status. */
export const battleStatusChanged = defineEvent<StatusChange>("battle status changed");

/** For a listener that wants only the battles that were completed or cancelled. */
export const whenEnded = ({ status }: StatusChange) => status === "completed" || status === "cancelled";

export const announceStatus = ({ jobs }: Platform, tx: Db, battleId: number, status: BattleStatus) =>
  jobs.announce(tx, battleStatusChanged, { battleId, status });

/** A window ended, votes were voided, or voting is over. */
export const ballotsChanged = defineEvent<{ battleId: number }>("ballots changed");

/** Voting is over, or a suspect result's count has changed. Whoever listens answers with `settleScreening`. */
export const screeningDue = defineEvent<{ battleId: number }>("screening due");

export const NO_RESULT = { outcome: null, winnerEntryId: null, bonusEntryId: null };

export interface LockedBattle extends BattleRow {
  seats: Seat[];
  judges: Judge[];
}

/** The lock waits for vote batches in flight, so the counts read after it are final for an ended window. */
async function lockBattle(tx: Db, id: number): Promise<LockedBattle> {
  // Makes new vote batches wait. Otherwise several processes' overlapping batches could keep the row locked.
  await acquireLock(tx, "battle", id);
  const row = await tx.selectFrom("battles").selectAll().where("id", "=", id).forUpdate().executeTakeFirst();
  if (!row) throw notFound(msg("That battle doesn't exist."));
  return { ...row, seats: await loadSeats(tx, [id]), judges: await loadJudges(tx, [row]) };
}

function update(tx: Db, { id }: BattleRow) {
  return tx.updateTable("battles").where("id", "=", id);
}

async function openRound(tx: Db, battle: LockedBattle, round: number): Promise<void> {
  // A window runs from now, not from when it was due, so a late job takes no voting time from it.
  const openedAt = await readClock(tx);
  const roundEndsAt = new Date(openedAt.getTime() + battle.roundSeconds * 1000);
  await update(tx, battle)
    .set({ status: "live", currentRound: round, roundEndsAt, liveAt: battle.liveAt ?? openedAt })
    .execute();
  // Voting starts only at the commit, so the window is extended by the time that this transaction took.
  beforeCommit(tx, () =>
    update(tx, battle)
      .set({ roundEndsAt: sql`round_ends_at + (${now} - ${openedAt})` })
      .where((eb) => eb.and({ status: "live", currentRound: round }))
      .execute(),
  );
  await battleNewsJob.queue(tx, { battleId: battle.id, round });
  if (round > 1) return;
  for (const { id, clips } of battle.seats) {
    await setGrant(tx, entryUse(id), {
      mediaIds: clips.map((clip) => clip.id),
      audience: "everyone",
      frozen: true,
    });
  }
}

export async function closeDisputes(tx: Db, { seats }: Pick<LockedBattle, "seats">): Promise<void> {
  const disputing = seats.filter((seat) => seat.disputeHoldsUntil).map(({ id }) => id);
  if (disputing.length === 0) return;
  await tx.updateTable("disputes").set({ holdsUntil: null }).where("entryId", "in", disputing).execute();
}

/** Clears earlier acceptances and disputes, since they were about a previous result. */
async function openReview(
  platform: Platform,
  tx: Db,
  battle: LockedBattle,
  result: Updateable<Tables["battles"]>,
) {
  await update(tx, battle)
    .set({ ...result, status: "review", reviewEndsAt: secondsFromNow(battle.reviewSeconds) })
    .execute();
  await tx
    .updateTable("entries")
    .set({ accepted: false, graceEndsAt: null })
    .where("battleId", "=", battle.id)
    .execute();
  await closeDisputes(tx, battle);
  if (battle.status !== "review") {
    await announceStatus(platform, tx, battle.id, "review");
    if (battle.heldUntil) await notifyAudience(platform, tx, battle.id, { event: "held" });
  }
  await battleNewsJob.queue(tx, { battleId: battle.id });
}

async function end(platform: Platform, tx: Db, battle: LockedBattle, result: Updateable<Tables["battles"]>) {
  const ended = await update(tx, battle)
    .set({ ...result, heldUntil: null, endedAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await closeDisputes(tx, battle);
  for (const { id } of battle.seats) await unfreezeGrant(tx, entryUse(id));
  if (hasStakes(ended)) await settleStakes(platform, tx, ended, battle.seats);
  await battleNewsJob.queue(tx, { battleId: battle.id });
  await announceStatus(platform, tx, battle.id, ended.status);
}

/** Most battles have too few votes to hold a ring, and go on at once. */
async function beginScreening(platform: Platform, tx: Db, battle: LockedBattle): Promise<void> {
  const { left, right } = sumSplits(splitsOf(battle, battle.seats));
  const traced = tx
    .selectFrom("votes")
    .select("id")
    .where("battleId", "=", battle.id)
    .where("networkHash", "is not", null);
  const isDue =
    platform.settings.SUSPECT_RESULTS === "hold" &&
    left + right >= INTEGRITY_LIMITS.smallestRing &&
    (await traced.limit(1).executeTakeFirst());
  await update(tx, battle)
    .set({ screening: isDue ? "running" : "passed" })
    .execute();
  if (isDue) await platform.jobs.announce(tx, screeningDue, { battleId: battle.id });
}

export async function takeStep(
  platform: Platform,
  tx: Db,
  battle: LockedBattle,
  step: Exclude<Step, { kind: "wait" }>,
) {
  if (step.kind === "screen") return beginScreening(platform, tx, battle);
  if (battle.status === "live") await platform.jobs.announce(tx, ballotsChanged, { battleId: battle.id });
  switch (step.kind) {
    case "schedule":
      await update(tx, battle).set({ status: "scheduled" }).execute();
      await announceStatus(platform, tx, battle.id, "scheduled");
      if (battle.startsAt)
        await notifyAudience(platform, tx, battle.id, {
          event: "scheduled",
          at: battle.startsAt.toISOString(),
        });
      return;
    case "open_round":
      if (battle.status !== "live") await announceStatus(platform, tx, battle.id, "live");
      return openRound(tx, battle, step.round);
    case "forfeit":
      await tx
        .updateTable("entries")
        .set({ forfeited: true })
        .where("battleId", "=", battle.id)
        .where("side", "in", step.sides)
        .execute();
      return;
    case "cancel":
      return end(platform, tx, battle, { ...NO_RESULT, status: "cancelled", cancelReason: step.reason });
    case "review":
    case "complete": {
      const winnerEntryId = battle.seats.find((seat) => seat.side === step.winner)?.id ?? null;
      const result = { outcome: step.outcome, winnerEntryId };
      if (step.kind === "review") return openReview(platform, tx, battle, result);
      return end(platform, tx, battle, { ...result, status: "completed" });
    }
  }
}

export function stateOf(battle: LockedBattle): BattleState {
  const { seats, outcome, reviewEndsAt: until } = battle;
  const winner = seats.find((seat) => seat.id === battle.winnerEntryId)?.side ?? null;
  return {
    ...battle,
    splits: splitsOf(battle, seats),
    picks: splitOfPicks(battle.judges, seats),
    isWithheld: battle.revealed !== null && battle.revealed <= battle.judges.length,
    needsReview: battle.review || hasStakes(battle) || battle.screening === "suspect",
    provisional: outcome && until && { outcome, winner, until },
    awaitsBonus: awaitsBonus(battle, battle.hostId, seats),
  };
}

export async function isVoiding(db: Db, battleId: number): Promise<boolean> {
  const pending = db.selectFrom("pendingVoids").select("id").where("battleId", "=", battleId).limit(1);
  return Boolean(await pending.executeTakeFirst());
}

/** Takes every step that is due, and returns the battle as it then stands, with its next deadline. */
async function catchUp(
  platform: Platform,
  tx: Db,
  id: number,
): Promise<{ battle: LockedBattle; deadline: Date | null }> {
  const battle = await lockBattle(tx, id);
  const { time, wakeAt } = await platform.uptime.readClock(tx);
  if (!time) return { battle, deadline: wakeAt(null) };
  const step = nextStep(stateOf(battle), time);
  if (step.kind === "wait") return { battle, deadline: wakeAt(step.until) };
  // No result is taken while votes are being voided. The last batch of them advances the battle.
  const isResult = ["review", "complete", "cancel"].includes(step.kind);
  if (isResult && (await isVoiding(tx, id))) return { battle, deadline: null };
  await takeStep(platform, tx, battle, step);
  return catchUp(platform, tx, id);
}

/** A clip's author hears of an answer once it can be taken up, however its clip came to be ready. */
async function offerAnswer(
  platform: Platform,
  tx: Db,
  { id, hostId, status, lapsesAt, seats }: LockedBattle,
) {
  if (lapsesAt && status === "open" && seats.some(({ ready }) => ready))
    await notifyAudience(platform, tx, id, {
      event: "answered",
      actorId: hostId,
      at: lapsesAt.toISOString(),
    });
}

/** Brings a battle up to date, sets its next deadline and tells its watchers. Safe to repeat. */
export function advanceBattle(platform: Platform, db: Db, battleId: number): Promise<void> {
  return transact(db, async (tx) => {
    const { battle, deadline } = await catchUp(platform, tx, battleId);
    await offerAnswer(platform, tx, battle);
    if (deadline) await advanceBattleJob.queue(tx, { battleId }, { runAt: deadline, key: String(battleId) });
    platform.push.signal(tx, `battle:${battleId}`);
    platform.push.signal(tx, ARENA_TOPIC);
  });
}

/**
 * Runs `change` on a locked battle. Deadlines that have passed apply first, so nobody slips in while a
 * job is late, and whatever the change sets off applies after.
 */
export function changeBattle<T>(
  platform: Platform,
  db: Db,
  id: number,
  change: (tx: Db, battle: LockedBattle) => Promise<T>,
) {
  return transact(db, async (tx) => {
    const { battle } = await catchUp(platform, tx, id);
    const result = await change(tx, battle);
    await advanceBattle(platform, tx, id);
    return result;
  });
}

/** A clip that has finished processing may be the one that a battle was waiting for. */
export async function advanceBattlesUsing(platform: Platform, mediaId: number): Promise<void> {
  for (const { battleId } of await battlesUsing(platform.db, mediaId))
    await advanceBattle(platform, platform.db, battleId);
}

export async function signalBattlesUsing({ db, push }: Platform, mediaId: number): Promise<void> {
  for (const { battleId } of await battlesUsing(db, mediaId)) push.signal(db, `battle:${battleId}`);
}

function battlesUsing(db: Db, mediaId: number) {
  return db
    .selectFrom("entryClips")
    .innerJoin("entries", "entries.id", "entryClips.entryId")
    .select("battleId")
    .distinct()
    .where("mediaId", "=", mediaId)
    .execute();
}
