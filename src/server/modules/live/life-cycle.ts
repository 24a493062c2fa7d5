// Every change to a stream's state comes through here, under its lock.
import { sql } from "kysely";
import type { EndReason } from "../../../contract/live.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, now, transact } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Outage } from "../../platform/uptime.ts";
import type { StreamRow } from "./tables.ts";

/** It went on air, dropped or ended. */
export const streamChanged = defineEvent<{ streamId: number }>("stream changed");
export const streamEnded = defineEvent<{ streamId: number }>("stream ended");
export const recordingReady = defineEvent<{ streamId: number; mediaId: number }>("recording ready");

export function changeStream<T>(
  platform: Platform,
  db: Db,
  id: number,
  change: (tx: Db, stream: StreamRow) => Promise<T>,
): Promise<T> {
  return transact(db, async (tx) => {
    const stream = await tx
      .selectFrom("streams")
      .selectAll()
      .where("id", "=", id)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(() => notFound(msg("That stream doesn't exist.")));
    platform.push.signal(tx, `stream:${id}`);
    return change(tx, stream);
  });
}

/** Safe to repeat. */
export function endStream(platform: Platform, db: Db, streamId: number, endReason: EndReason): Promise<void> {
  return changeStream(platform, db, streamId, async (tx, stream) => {
    if (stream.endedAt) return;
    await tx
      .updateTable("streams")
      .set({ status: "ended", onAir: false, endedAt: now, endReason })
      .where("id", "=", streamId)
      .execute();
    for (const event of [streamChanged, streamEnded]) await platform.jobs.announce(tx, event, { streamId });
  });
}

/** Nobody could come back on air while the site was down. */
export async function extendDrops(tx: Db, { seconds }: Outage): Promise<void> {
  await tx
    .updateTable("streams")
    .set({ offAirAt: sql`least(off_air_at + make_interval(secs => ${seconds}), ${now})` })
    .where("endedAt", "is", null)
    .where("offAirAt", "is not", null)
    .execute();
}
