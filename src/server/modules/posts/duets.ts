// What the two sides of a duet are told. Whether it is served is decided in `media`.
import { type Expression, sql } from "kysely";
import { anyOf, type Db, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { isRecalled } from "../media/index.ts";
import { notify } from "../notifications/index.ts";
import { maySee, personBlocked } from "../social/index.ts";
import { postsWithdrawn } from "./answering.ts";
import type { PostRow } from "./tables.ts";

/** Once, as soon as they may see it. */
export async function notifyOfDuet(platform: Platform, tx: Db, { id, userId, privacy, duetOfId }: PostRow) {
  if (!duetOfId) return;
  const originals = await tx
    .selectFrom("posts")
    .select("userId")
    .where("id", "=", duetOfId)
    .where(maySee(sql.ref("posts.userId"), userId, privacy))
    .execute();
  const to = originals.map((original) => original.userId);
  await notify(platform, tx, { event: "duet", subject: `post:${id}`, actorId: userId, to });
}

function notifyOfHiding(platform: Platform, concerned: Expression<boolean>): Promise<void> {
  return transact(platform.db, async (tx) => {
    const duets = await tx
      .selectFrom("posts")
      .innerJoin("media", "media.id", "posts.mediaId")
      .select(["posts.id", "userId"])
      .where("duetOfId", "is not", null)
      .where(concerned)
      .where(isRecalled())
      .execute();
    for (const { id, userId } of duets) {
      await notify(platform, tx, { event: "duet_hidden", subject: `post:${id}`, to: [userId] });
      platform.push.signal(tx, `post:${id}`);
    }
  });
}

export const duetJobs = (platform: Platform) => [
  postsWithdrawn.listen("posts:duets-withdrawn", ({ postIds }) =>
    notifyOfHiding(platform, sql`duet_of_id = ${anyOf(postIds)}`),
  ),
  personBlocked.listen("posts:duets-blocked", ({ blockerId, blockedId }) =>
    notifyOfHiding(platform, sql`posts.user_id = ${anyOf([blockerId, blockedId])}`),
  ),
];
