import type { Generated } from "kysely";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    follows: { followerId: number; followeeId: number; createdAt: Generated<Date> };
    followerChanges: { followeeId: number; change: number };
    friendships: { userId: number; friendId: number; createdAt: Generated<Date> };
    friendRequests: { id: Generated<number>; fromId: number; toId: number; createdAt: Generated<Date> };
    lastSeen: { userId: number; seenAt: Date };
    blocks: { blockerId: number; blockedId: number };
    mutes: { muterId: number; mutedId: number };
  }
}
