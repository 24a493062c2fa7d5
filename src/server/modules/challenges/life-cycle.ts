import { sql } from "kysely";
import type { ChallengeTerms } from "../../../contract/api/challenges.ts";
import type { TimeLimit } from "../../../contract/challenges.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock, transact } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Outage, postponed } from "../../platform/uptime.ts";
import { copyLimits } from "../arenas/index.ts";
import { cancelIfOpen, checkStart, lockOpenAmong } from "../battles/index.ts";
import { setGrant } from "../media/index.ts";
import { challengeStatus } from "./views.ts";

const HOUR_MS = 60 * 60 * 1000;
const HOURS: Record<Exclude<TimeLimit, "ongoing">, number> = {
  "1 hour": 1,
  "3 days": 3 * 24,
  "5 days": 5 * 24,
  "1 week": 7 * 24,
  "2 weeks": 14 * 24,
};

export const endChallengeJob = defineJob<{ challengeId: number }>("challenges:end");

function deadlineOf(startsAt: Date, timeLimit: TimeLimit): Date | null {
  return timeLimit === "ongoing" ? null : new Date(startsAt.getTime() + HOURS[timeLimit] * HOUR_MS);
}

/** What only the site's own code may set. The video becomes public. */
interface Extras {
  videoId?: number;
}

/** Creates a challenge and returns its id. With no start time it is active at once. */
export function createChallenge(db: Db, terms: ChallengeTerms, extras: Extras = {}): Promise<number> {
  return transact(db, async (tx) => {
    const time = await readClock(tx);
    const startsAt = terms.startsAt ? checkStart(new Date(terms.startsAt), time) : time;
    const deadline = deadlineOf(startsAt, terms.timeLimit);
    const { id } = await tx
      .insertInto("challenges")
      .values({
        ...terms,
        ...extras,
        limits: await copyLimits(tx, terms.arena),
        description: terms.description ?? "",
        prize: terms.prize ?? 0,
        startsAt,
        deadline,
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    if (extras.videoId) {
      await setGrant(tx, `challenge:${id}`, { mediaIds: [extras.videoId], audience: "everyone" });
    }
    if (deadline) await endChallengeJob.queue(tx, { challengeId: id }, { runAt: deadline });
    return id;
  });
}

/** Joins take this lock in turn, so that two people never both find nobody waiting. */
export async function lockChallenge(tx: Db, id: number) {
  const challenge = await tx
    .selectFrom("challenges")
    .selectAll()
    .select(challengeStatus.as("status"))
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirst();
  if (!challenge) throw notFound(msg("That challenge doesn't exist."));
  return challenge;
}

/** The challenge's open battles, oldest first. They are locked, since each can also change from its own page. */
export function lockOpenBattles(tx: Db, challengeId: number): Promise<number[]> {
  return lockOpenAmong(
    tx,
    tx.selectFrom("challengeBattles").select("battleId").where("challengeId", "=", challengeId),
  );
}

/** Pairs play on. Nobody is left waiting for an opponent who can no longer come. */
export async function releaseWaiting(platform: Platform, tx: Db, challengeId: number): Promise<void> {
  for (const battleId of await lockOpenBattles(tx, challengeId)) await cancelIfOpen(platform, tx, battleId);
}

/** Ends a challenge, or comes back later if an outage has moved its deadline. */
export function endChallengeIfDue(platform: Platform, challengeId: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    // Not `lockChallenge`, because a job must not fail over one that has since been deleted.
    const challenge = await tx
      .selectFrom("challenges")
      .select("deadline")
      .where("id", "=", challengeId)
      .forUpdate()
      .executeTakeFirst();
    if (!challenge?.deadline) return;
    const { time, wakeAt } = await platform.uptime.readClock(tx);
    if (time && challenge.deadline <= time) return releaseWaiting(platform, tx, challengeId);
    await endChallengeJob.queue(tx, { challengeId }, { runAt: wakeAt(challenge.deadline) ?? undefined });
  });
}

export async function postponeChallenges(tx: Db, outage: Outage): Promise<void> {
  await tx
    .updateTable("challenges")
    .set((eb) => ({
      startsAt: postponed(eb.ref("startsAt"), outage),
      deadline: postponed(eb.ref("deadline"), outage),
    }))
    .where(sql<Date>`coalesce(deadline, starts_at)`, ">", outage.beganAt)
    .execute();
}
