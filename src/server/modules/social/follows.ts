import { sql } from "kysely";
import { PEOPLE_SIGNAL } from "../../../contract/social.ts";
import { type Db, setMark } from "../../platform/database/index.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertNotBlocked, changePair } from "./pairs.ts";

export const followed = defineEvent<{ followerId: number; followeeId: number }>("followed");

export function follow(platform: Platform, followerId: number, followeeId: number): Promise<void> {
  return changePair(platform, followerId, followeeId, async (tx) => {
    await assertNotBlocked(tx, followerId, followeeId);
    const added = await setMark(tx, "follows", { followerId, followeeId }, true);
    if (!added) return;
    platform.push.signal(tx, `user:${followeeId}`, PEOPLE_SIGNAL);
    await platform.jobs.announce(tx, followed, { followerId, followeeId });
  });
}

export function unfollow(platform: Platform, followerId: number, followeeId: number): Promise<void> {
  return changePair(platform, followerId, followeeId, async (tx) => {
    await setMark(tx, "follows", { followerId, followeeId }, false);
  });
}

/** A trigger on `follows` keeps each account's count. */
export async function verifyFollowers(db: Db): Promise<string[]> {
  const { rows } = await sql<{ id: number; followers: number; recount: number }>`
    select id, followers, coalesce(recount, 0) as recount from users
    left join (select followee_id as id, count(*) as recount from follows group by followee_id) counted using (id)
    where followers <> coalesce(recount, 0)`.execute(db);
  return rows.map(
    ({ id, followers, recount }) => `Account ${id} counts ${followers} followers, but has ${recount}.`,
  );
}
