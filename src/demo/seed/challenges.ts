import { sql } from "kysely";
import { isArenaOpen } from "../../server/modules/arenas/index.ts";
import { createChallenge, joinChallenge } from "../../server/modules/challenges/index.ts";
import { dropGrant } from "../../server/modules/media/index.ts";
import { type Db, readClock, transact } from "../../server/platform/database/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { CHALLENGES, type SampleChallenge } from "../content/challenges.ts";
import type { ClipName } from "../content/clips.ts";
import { findClip } from "./clips.ts";

const HOUR_MS = 60 * 60 * 1000;

async function addChallenge(tx: Db, sample: SampleChallenge, time: Date): Promise<number> {
  const { clip, startsInHours, waiting: _, ...terms } = sample;
  const startsAt = startsInHours ? new Date(time.getTime() + startsInHours * HOUR_MS).toISOString() : null;
  const { mediaId } = await findClip(tx, clip);
  const challengeId = await createChallenge(tx, { ...terms, startsAt }, { videoId: mediaId });
  await tx.insertInto("demoChallenges").values({ title: terms.title, challengeId }).execute();
  return challengeId;
}

/** One that a visitor joined stays on record, with its battles. */
async function retireChallenge(tx: Db, challengeId: number): Promise<void> {
  await tx.deleteFrom("demoChallenges").where("challengeId", "=", challengeId).execute();
  const removed = await tx
    .deleteFrom("challenges")
    .where("id", "=", challengeId)
    .where(sql<boolean>`not exists (select from challenge_battles where challenge_id = challenges.id)`)
    .returning("id")
    .executeTakeFirst();
  if (removed) await dropGrant(tx, `challenge:${challengeId}`);
}

/** Seats the clip's owner, unless they are still waiting or playing there. */
async function keepWaiting(platform: Platform, tx: Db, challengeId: number, clip: ClipName): Promise<void> {
  const { ownerId, mediaId } = await findClip(tx, clip);
  const seat = await tx
    .selectFrom("challengeBattles")
    .innerJoin("battles", "battles.id", "challengeBattles.battleId")
    .innerJoin("entries", "entries.battleId", "battles.id")
    .select("entries.id")
    .where((eb) => eb.and({ challengeId, userId: ownerId }))
    .where("endedAt", "is", null)
    .executeTakeFirst();
  if (!seat) await joinChallenge(platform, tx, challengeId, ownerId, mediaId);
}

/** Sets each sample challenge that is missing or over. Safe to repeat. */
export function renewChallenges(platform: Platform): Promise<void> {
  return transact(platform.db, async (tx) => {
    await sql`lock table demo_challenges in exclusive mode`.execute(tx);
    const time = await readClock(tx);
    const current = await tx
      .selectFrom("demoChallenges")
      .innerJoin("challenges", "challenges.id", "demoChallenges.challengeId")
      .select(["demoChallenges.title", "id", "deadline"])
      .execute();

    const over = current.filter(({ deadline }) => deadline && deadline <= time);
    for (const { id } of over) await retireChallenge(tx, id);
    for (const sample of CHALLENGES) {
      const running = current.find((row) => row.title === sample.title && !over.includes(row));
      if (!running && !(await isArenaOpen(tx, sample.arena))) continue;
      const challengeId = running?.id ?? (await addChallenge(tx, sample, time));
      if (sample.waiting) await keepWaiting(platform, tx, challengeId, sample.waiting);
    }
  });
}
