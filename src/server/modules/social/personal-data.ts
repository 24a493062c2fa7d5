import { sql } from "kysely";
import { PEOPLE_SIGNAL } from "../../../contract/social.ts";
import { t } from "../../../contract/words.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { usernameOf } from "../accounts/index.ts";

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    following: sql`
      select ${usernameOf("follows.followeeId")}, created_at from follows where follower_id = ${userId}`,
    followers: sql`
      select ${usernameOf("follows.followerId")}, created_at from follows where followee_id = ${userId}`,
    friends: sql`
      select ${usernameOf("friendships.friendId")}, created_at from friendships where user_id = ${userId}`,
    friendRequests: sql`
      select ${usernameOf("request.fromId")} as sender, ${usernameOf("request.toId")} as recipient, created_at
      from friend_requests request where ${userId} in (from_id, to_id)`,
    blocked: sql`select ${usernameOf("blocks.blockedId")} from blocks where blocker_id = ${userId}`,
    muted: sql`select ${usernameOf("mutes.mutedId")} from mutes where muter_id = ${userId}`,
    lastSeen: sql`select seen_at from last_seen where user_id = ${userId}`,
  }),

  async consequences(db, userId) {
    const friends = await countRows(db, sql`friendships where user_id = ${userId}`);
    const followers = await countRows(db, sql`follows where followee_id = ${userId}`);
    if (friends && followers)
      return [
        t(
          "You lose {friends, plural, one {your friend} other {your # friends}} and {followers, plural, one {your follower} other {your # followers}}.",
          { friends, followers },
        ),
      ];
    if (friends)
      return [t("You lose {friends, plural, one {your friend} other {your # friends}}.", { friends })];
    return followers
      ? [t("You lose {followers, plural, one {your follower} other {your # followers}}.", { followers })]
      : [];
  },

  async erase(tx, userId) {
    const { rows: friends } = await sql<{ userId: number }>`
      delete from friendships where ${userId} in (user_id, friend_id) returning user_id`.execute(tx);
    for (const friend of friends) platform.push.signal(tx, `user:${friend.userId}`, PEOPLE_SIGNAL);
    await sql`delete from follows where ${userId} in (follower_id, followee_id)`.execute(tx);
    await sql`delete from friend_requests where ${userId} in (from_id, to_id)`.execute(tx);
    await sql`delete from blocks where ${userId} in (blocker_id, blocked_id)`.execute(tx);
    await sql`delete from mutes where ${userId} in (muter_id, muted_id)`.execute(tx);
    await tx.deleteFrom("lastSeen").where("userId", "=", userId).execute();
  },
});
