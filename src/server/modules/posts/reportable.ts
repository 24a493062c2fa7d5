import { sentTags } from "../../../contract/hashtags.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { joinLines, type Reportable } from "../../platform/reportable.ts";
import { signalNotified } from "../notifications/index.ts";
import { postsWithdrawn } from "./answering.ts";
import { describePost, postComments } from "./news.ts";

async function setRemoved(tx: Db, id: number, removed: boolean): Promise<void> {
  await tx.updateTable("posts").set({ removed }).where("id", "=", id).execute();
}

export const reportablePost = (platform: Platform): Reportable => ({
  isVisible: postComments.isVisible,
  async describe(db, id) {
    const post = await db
      .selectFrom("posts")
      .selectAll()
      .where((eb) => eb.and({ id, removed: false }))
      .executeTakeFirst();
    if (!post) return undefined;
    const tags = sentTags(post).map((tag) => `#${tag}`);
    return {
      authorId: post.userId,
      text: joinLines(post.content, tags.join(" "), post.trackId ? null : post.musicTrack),
      mediaIds: post.mediaId ? [post.mediaId] : [],
      path: describePost(post).path,
    };
  },
  async remove(tx, id) {
    await setRemoved(tx, id, true);
    await platform.jobs.announce(tx, postsWithdrawn, { postIds: [id] });
    await signalNotified(platform, tx, `post:${id}`);
  },
  async restore(tx, id) {
    await setRemoved(tx, id, false);
    await signalNotified(platform, tx, `post:${id}`);
  },
});
