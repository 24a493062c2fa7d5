import type { Generated } from "kysely";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    follows: { followerId: number; followeeId: number; createdAt: Generated<Date> };
    friendships: { userId: number; friendId: number; createdAt: Generated<Date> };
    blocks: { blockerId: number; blockedId: number };
    mutes: { muterId: number; mutedId: number };
  }
}
