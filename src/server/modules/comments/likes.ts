import { sql } from "kysely";
import { msg } from "../../../contract/words.ts";
import { type Db, setMark, transact, verifyCounters } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { signalComments } from "./subjects.ts";

/** Safe to repeat: the counter moves only when a row does. */
export function setLiked(platform: Platform, commentId: number, userId: number, isLiked: boolean) {
  return transact(platform.db, async (tx) => {
    const comment = await tx
      .selectFrom("comments")
      .selectAll()
      .where("id", "=", commentId)
      .forUpdate()
      .executeTakeFirst();
    if (!comment) throw notFound(msg("That comment doesn't exist."));

    const likes = comment.likes + (await setMark(tx, "commentLikes", { commentId, userId }, isLiked));
    if (likes === comment.likes) return { likes, isLiked };

    await tx.updateTable("comments").set({ likes }).where("id", "=", commentId).execute();
    signalComments(platform, tx, comment);
    return { likes, isLiked };
  });
}

export function verifyLikes(db: Db): Promise<string[]> {
  return verifyCounters(db, "comments", "Comment", {
    likes: sql`select count(*) from comment_likes where comment_id = id`,
  });
}
