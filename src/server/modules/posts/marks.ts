// Likes, saves, shares, views and "Not interested". Each is safe to repeat: a counter moves only when a row does.
import { sql } from "kysely";
import { type Db, setMark, transact, verifyCounters } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { notify } from "../notifications/index.ts";
import { lockPost } from "./access.ts";

export function setLiked(platform: Platform, postId: number, viewer: Viewer, isLiked: boolean) {
  return transact(platform.db, async (tx) => {
    const post = await lockPost(tx, postId, viewer);
    const likes = post.likes + (await setMark(tx, "postLikes", { postId, userId: viewer.id }, isLiked));
    await tx.updateTable("posts").set({ likes }).where("id", "=", postId).execute();
    if (isLiked)
      await notify(platform, tx, {
        event: "like",
        subject: `post:${postId}`,
        actorId: viewer.id,
        to: [post.userId],
      });
    return { likes, isLiked };
  });
}

export function countShare(db: Db, postId: number, viewer: Viewer) {
  return transact(db, async (tx) => {
    const post = await lockPost(tx, postId, viewer);
    const shares = post.shares + (await setMark(tx, "postShares", { postId, userId: viewer.id }, true));
    await tx.updateTable("posts").set({ shares }).where("id", "=", postId).execute();
    return { shares };
  });
}

export function setOwnMark(
  db: Db,
  table: "postSaves" | "postDismissals",
  postId: number,
  viewer: Viewer,
  isOn: boolean,
) {
  return transact(db, async (tx) => {
    await lockPost(tx, postId, viewer);
    await setMark(tx, table, { postId, userId: viewer.id }, isOn);
  });
}

/** Keeps the most that this person has watched. Authors' own views would flatter their posts, so they count nothing. */
export function noteView(
  db: Db,
  postId: number,
  viewer: Viewer,
  completion: number | undefined,
): Promise<void> {
  return transact(db, async (tx) => {
    const post = await lockPost(tx, postId, viewer);
    if (post.userId === viewer.id) return;
    const view = { postId, userId: viewer.id };
    const earlier = await tx
      .selectFrom("postViews")
      .select("percent")
      .where((eb) => eb.and(view))
      .executeTakeFirst();
    const before = earlier?.percent ?? null;
    const isWatched = completion !== undefined && post.mediaType === "video";
    const percent = isWatched ? Math.max(Math.round(completion * 100), before ?? 0) : before;
    await tx
      .insertInto("postViews")
      .values({ ...view, percent })
      .onConflict((seen) => seen.columns(["postId", "userId"]).doUpdateSet({ percent }))
      .execute();
    if (percent === null || percent === before) return;
    const watchers = post.watchers + (before === null ? 1 : 0);
    const watchedPercent = post.watchedPercent + percent - (before ?? 0);
    await tx.updateTable("posts").set({ watchers, watchedPercent }).where("id", "=", postId).execute();
  });
}

export function verifyMarks(db: Db): Promise<string[]> {
  return verifyCounters(db, "posts", "Post", {
    likes: sql`select count(*) from post_likes where post_id = id`,
    shares: sql`select count(*) from post_shares where post_id = id`,
    watchers: sql`select count(percent) from post_views where post_id = id`,
    watchedPercent: sql`select coalesce(sum(percent), 0) from post_views where post_id = id`,
  });
}
