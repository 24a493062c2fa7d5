// How people hear of a stream: from a notification, or a shared link.

import { idIn } from "../../../contract/api/fields.ts";
import type { NotificationEvent } from "../../../contract/notification-kinds.ts";
import { t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Preview } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteName } from "../../platform/site-settings.ts";
import { notify, type Thing } from "../notifications/index.ts";
import { loadStream } from "./streams.ts";
import type { StreamRow } from "./tables.ts";
import { viewStream } from "./views.ts";

const BATCH = 1_000;

/** Safe to repeat after a drop: nobody is told twice of one stream. */
export async function notifyFollowers(platform: Platform, streamId: number): Promise<void> {
  const { db } = platform;
  const { onAir, userId } = await loadStream(db, streamId);
  if (!onAir) return;
  for (let after: number | undefined = 0; after !== undefined; ) {
    const followers: { followerId: number }[] = await db
      .selectFrom("follows")
      .select("followerId")
      .where("followeeId", "=", userId)
      .where("followerId", ">", after)
      .orderBy("followerId")
      .limit(BATCH)
      .execute();
    const to = followers.map(({ followerId }) => followerId);
    await notify(platform, db, {
      event: "stream_started",
      to,
      actorId: userId,
      subject: `stream:${streamId}`,
    });
    after = to[BATCH - 1];
  }
}

/** Tells a stream's owner of a problem with its replay, once for each `source`. */
export function notifyOfReplay(
  platform: Platform,
  db: Db,
  { id, userId }: StreamRow,
  event: Extract<NotificationEvent, `replay_${string}` | `recording_${string}`>,
  source?: Thing,
) {
  return notify(platform, db, { event, to: [userId], subject: `stream:${id}`, source });
}

export async function previewStream(db: Db, idText?: string): Promise<Preview | null> {
  const id = idIn(idText);
  if (!id) return null;
  const stream = await db
    .selectFrom("streams")
    .select(["endReason", "removed"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (!stream || stream.removed || stream.endReason === "moderator") return null;
  const { title, description, creator, thumbnail } = await viewStream(db, id, null);
  return {
    title,
    description:
      description ||
      t("A stream by @{username} on {siteName}.", {
        username: creator.username,
        siteName: await loadSiteName(db),
      }),
    image: thumbnail ?? undefined,
  };
}
