import { sql } from "kysely";
import { t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { removeCommentsOnAll } from "../comments/index.ts";
import { signalNotified } from "../notifications/index.ts";
import { postsWithdrawn } from "./answering.ts";

async function takeBackMarks(tx: Db, userId: number): Promise<void> {
  await sql`
    with gone as (delete from post_likes where user_id = ${userId} returning post_id)
    update posts set likes = likes - 1 from gone where id = post_id`.execute(tx);
  await sql`
    with gone as (delete from post_shares where user_id = ${userId} returning post_id)
    update posts set shares = shares - 1 from gone where id = post_id`.execute(tx);
  await sql`
    with gone as (delete from post_views where user_id = ${userId} returning post_id, percent)
    update posts set watchers = watchers - 1, watched_percent = watched_percent - percent
    from gone where id = post_id and percent is not null`.execute(tx);
  await tx.deleteFrom("postSaves").where("userId", "=", userId).execute();
  await tx.deleteFrom("postDismissals").where("userId", "=", userId).execute();
}

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    posts: sql`
      select id, content, mood, hashtags, music_track, privacy, media_id, is_ai_generated, likes, shares,
        answerable_by, shares_sound, duet_of_id, created_at, edited_at
      from posts where user_id = ${userId} order by id`,
    lastChoices: sql`select answerable_by, shares_sound from post_choices where user_id = ${userId}`,
    likes: sql`select post_id, created_at from post_likes where user_id = ${userId}`,
    saves: sql`select post_id, created_at from post_saves where user_id = ${userId}`,
    shares: sql`select post_id, created_at from post_shares where user_id = ${userId}`,
    views: sql`select post_id, percent from post_views where user_id = ${userId}`,
    notInterested: sql`select post_id, created_at from post_dismissals where user_id = ${userId}`,
  }),

  async consequences(db, userId) {
    const posts = await countRows(db, sql`posts where user_id = ${userId}`);
    return posts
      ? [
          t("We delete {posts, plural, one {your post} other {your # posts}}, with all likes and comments.", {
            posts,
          }),
        ]
      : [];
  },

  async erase(tx, userId) {
    await takeBackMarks(tx, userId);
    // Locked, so that no comment arrives between the comments going and the posts going.
    const own = tx.selectFrom("posts").select("id").where("userId", "=", userId).forUpdate();
    await removeCommentsOnAll(tx, "post", own);
    await signalNotified(platform, tx, sql`select 'post:' || id from ${own} own`);

    // The label of a sound holds its creator's name.
    const sounds = tx.selectFrom("tracks").select("id").where("postId", "in", own);
    await tx.updateTable("posts").set({ musicTrack: null }).where("trackId", "in", sounds).execute();
    await tx.deleteFrom("postChoices").where("userId", "=", userId).execute();
    const gone = await tx.deleteFrom("posts").where("userId", "=", userId).returning("id").execute();
    if (gone.length > 0)
      await platform.jobs.announce(tx, postsWithdrawn, { postIds: gone.map(({ id }) => id) });
  },
});
