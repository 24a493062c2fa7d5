import { PEOPLE_SIGNAL } from "../../../contract/social.ts";
import { setMark } from "../../platform/database/index.ts";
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
