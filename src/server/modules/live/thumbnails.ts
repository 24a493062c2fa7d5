// A fresh picture of each stream on air, taken from its newest HLS segment.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { now, readClock } from "../../platform/database/index.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { grabFrame } from "../media/index.ts";
import { fetchHls } from "./delivery/hls.ts";
import { changeStream } from "./life-cycle.ts";
import type { MediaServer } from "./media-server/server.ts";
import { loadStream } from "./streams.ts";

export const THUMBNAIL_SECONDS = 15;
const FIRST_PICTURE_RETRY_SECONDS = 3;
const SIDE = 640;

export const thumbnailJob = defineJob<{ streamId: number }>("live:thumbnail", { lane: "photo", attempts: 3 });
export const thumbnailKey = (streamId: number) => `streams/${streamId}.jpg`;

const lastEntryOf = (playlist: string) => playlist.match(/^[^#\s]\S*/gm)?.at(-1);

async function fetchNewestSegment(server: MediaServer, streamId: number): Promise<Buffer> {
  const fetchFile = (name?: string) =>
    name ? fetchHls(server, streamId, name) : Promise.reject(new Error("The playlist names no such file."));
  const index = String(await fetchFile("index.m3u8"));
  const playlist = String(await fetchFile(lastEntryOf(index)));
  const header = playlist.match(/#EXT-X-MAP:URI="([^"]+)"/)?.[1];
  return Buffer.concat([await fetchFile(header), await fetchFile(lastEntryOf(playlist))]);
}

function takeThumbnail(platform: Platform, server: MediaServer, streamId: number, signal: AbortSignal) {
  const { db, storage } = platform;
  return storage.withScratch(async (folder) => {
    const [segment, picture] = [join(folder, "segment.mp4"), join(folder, "thumbnail.jpg")];
    await writeFile(segment, await fetchNewestSegment(server, streamId));
    await grabFrame(segment, picture, SIDE, signal);
    await changeStream(platform, db, streamId, async (tx, { endedAt }) => {
      if (endedAt) return;
      await storage.put(thumbnailKey(streamId), picture);
      await tx.updateTable("streams").set({ thumbnailAt: now }).where("id", "=", streamId).execute();
    });
  });
}

/** Takes one and sets the next, for as long as the stream stays on air. */
export async function refreshThumbnail(
  platform: Platform,
  server: MediaServer,
  streamId: number,
  signal: AbortSignal,
): Promise<void> {
  const { db, storage, log } = platform;
  const stream = await loadStream(db, streamId);
  if (stream.endedAt) return storage.remove(thumbnailKey(streamId));
  if (!stream.onAir) return;

  let seconds = THUMBNAIL_SECONDS;
  await takeThumbnail(platform, server, streamId, signal).catch((err) => {
    log.debug({ err, streamId }, "could not take a thumbnail");
    if (!stream.thumbnailAt) seconds = FIRST_PICTURE_RETRY_SECONDS;
  });
  const runAt = new Date((await readClock(db)).getTime() + seconds * 1000);
  await thumbnailJob.queue(db, { streamId }, { key: String(streamId), runAt });
}
