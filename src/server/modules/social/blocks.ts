import { PEOPLE_SIGNAL } from "../../../contract/social.ts";
import { setMark } from "../../platform/database/index.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { between, changePair } from "./pairs.ts";

export const personBlocked = defineEvent<{ blockerId: number; blockedId: number }>("person blocked");

/** It ends every tie between the two, so being friends always means that neither has blocked the other. */
export function block(platform: Platform, blockerId: number, blockedId: number): Promise<void> {
  const joining = (first: string, second: string) => between(first, second, blockerId, blockedId);
  return changePair(platform, blockerId, blockedId, async (tx) => {
    await setMark(tx, "blocks", { blockerId, blockedId }, true);
    await tx.deleteFrom("follows").where(joining("followerId", "followeeId")).execute();
    await tx.deleteFrom("friendships").where(joining("userId", "friendId")).execute();
    await tx.deleteFrom("friendRequests").where(joining("fromId", "toId")).execute();
    platform.push.signal(tx, `user:${blockedId}`, PEOPLE_SIGNAL);
    await platform.jobs.announce(tx, personBlocked, { blockerId, blockedId });
  });
}

export function unblock(platform: Platform, blockerId: number, blockedId: number): Promise<void> {
  return changePair(platform, blockerId, blockedId, async (tx) => {
    await setMark(tx, "blocks", { blockerId, blockedId }, false);
  });
}

export function setMuted(
  platform: Platform,
  muterId: number,
  mutedId: number,
  isMuted: boolean,
): Promise<void> {
  return changePair(platform, muterId, mutedId, async (tx) => {
    await setMark(tx, "mutes", { muterId, mutedId }, isMuted);
  });
}
