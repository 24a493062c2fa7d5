// How people hear of a stream: from a notification, or a shared link.

import { idIn } from "../../../contract/api/fields.ts";
import { streamPath } from "../../../contract/live.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Preview } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteName } from "../../platform/site-settings.ts";
import { type Notice, notify } from "../notifications/index.ts";
import { loadStream } from "./streams.ts";
import type { StreamRow } from "./tables.ts";
import { viewStream } from "./views.ts";

const BATCH = 1_000;

/** Safe to repeat after a drop: nobody is told twice of one stream. */
export async function tellFollowers(platform: Platform, streamId: number): Promise<void> {
  const { db } = platform;
  const { onAir, userId, title } = await loadStream(db, streamId);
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
    const about = { subject: `stream:${streamId}`, title, path: streamPath(streamId) } as const;
    await notify(platform, db, { kind: "stream_started", to, actorId: userId, ...about });
    after = to[BATCH - 1];
  }
}

/** Tells a stream's owner of a problem with its replay, once for each `source`. */
export function tellOfReplay(
  platform: Platform,
  db: Db,
  { id, userId, title }: StreamRow,
  detail: string,
  source?: Notice["source"],
) {
  const about = { subject: `stream:${id}`, source, title, path: streamPath(id) } as const;
  return notify(platform, db, { kind: "stream_replay", to: [userId], detail, ...about });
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
    description: description || `A stream by @${creator.username} on ${await loadSiteName(db)}.`,
    image: thumbnail ?? undefined,
  };
}
