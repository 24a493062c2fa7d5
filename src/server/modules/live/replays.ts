// Turns an ended stream's recording into a video. Whatever goes wrong or is left out, its owner is told.

import { join } from "node:path";
import { LIVE_LIMITS } from "../../../contract/live.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, isTrue } from "../../platform/database/index.ts";
import { conflict, notFound, Refusal } from "../../platform/errors.ts";
import { defineJob, type JobContext } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { wasDeleted } from "../accounts/index.ts";
import { entryFacts } from "../battles/index.ts";
import {
  acceptFile,
  assertDiskRoom,
  assertQuota,
  deleteUnused,
  dropGrant,
  inspectFile,
  joinRecordings,
  loadMedia,
  setGrant,
  storeOriginal,
} from "../media/index.ts";
import { refundTicketsJob } from "./audience/refunds.ts";
import { entrySpans } from "./battles/entry-spans.ts";
import { changeStream, recordingReady } from "./life-cycle.ts";
import { cutOff } from "./media-server/connections.ts";
import { deleteRecording, downloadSpan, listSpans } from "./media-server/recordings.ts";
import type { MediaServer } from "./media-server/server.ts";
import { notifyOfReplay } from "./news.ts";
import { releaseRecordingRoom } from "./recording-room.ts";
import { loadStream } from "./streams.ts";
import type { StreamRow } from "./tables.ts";

/** Its retries last about fifteen hours, within the day for which MediaMTX keeps a recording. */
export const replayJob = defineJob<{ streamId: number }>("live:replay", { lane: "replay", attempts: 12 });
export const discardRecordingJob = defineJob<{ streamId: number }>("live:discard-recording");

const SHORTEST_SPAN_SECONDS = 0.5;
/** A stream that runs too long is ended a little late. */
const LONGEST_SECONDS = LIVE_LIMITS.longestHours * 3600 + 300;

export async function startReplay(db: Db, streamId: number): Promise<void> {
  const { startedAt, battleId } = await loadStream(db, streamId);
  if (startedAt) await replayJob.queue(db, { streamId }, { priority: battleId ? 0 : 1 });
}

/** A premium replay is private to the media module: its files are served where tickets are checked. */
function audienceOf({ battleId, ticketPrice }: StreamRow) {
  if (battleId) return "everyone";
  return ticketPrice ? "private" : "public";
}

/** What a moderator took off the air doesn't come back as a replay. */
async function wasTakenDown(db: Db, { endReason, removed, battleId, userId }: StreamRow): Promise<boolean> {
  if (removed || endReason === "moderator") return true;
  if (!battleId) return false;
  const entry = await db
    .selectFrom(entryFacts.as("entry"))
    .select("removed")
    .where((eb) => eb.and({ battleId, userId }))
    .executeTakeFirst();
  return entry?.removed ?? false;
}

async function makeReplay(platform: Platform, server: MediaServer, stream: StreamRow, signal: AbortSignal) {
  const { db, storage } = platform;
  const { id: streamId, userId } = stream;
  const recorded = await listSpans(server, streamId);
  const wanted = stream.battleId ? await entrySpans(db, stream.battleId, stream, recorded) : recorded;
  if (!wanted) return;
  const spans = wanted.filter(({ duration }) => duration >= SHORTEST_SPAN_SECONDS);
  if (spans.length === 0) return notifyOfReplay(platform, db, stream, "replay_too_short");

  // The room for the copy was reserved as the stream went, and is counted here.
  await assertDiskRoom(platform);
  await storage.withScratch(async (folder) => {
    const files: string[] = [];
    for (const span of spans) {
      const file = join(folder, `span-${files.length}.mp4`);
      await downloadSpan(server, streamId, span, { file, signal });
      files.push(file);
    }
    const joined = await inspectFile(await joinRecordings(files, { folder, signal }));
    if (joined.recording) joined.recording.mayLastSeconds = LONGEST_SECONDS;
    const arrival = await storeOriginal(platform, joined);

    await changeStream(platform, db, streamId, async (tx, current) => {
      if (current.replayId || (await wasTakenDown(tx, current))) return;
      await releaseRecordingRoom(tx, streamId);
      // A battle needs its entry, however full its owner's storage is.
      if (!stream.battleId) await assertQuota(platform, tx, userId, arrival.bytes);
      const mediaId = await acceptFile(platform, tx, userId, arrival);
      await setGrant(tx, `stream:${streamId}`, { mediaIds: [mediaId], audience: audienceOf(stream) });
      await tx.updateTable("streams").set({ replayId: mediaId }).where("id", "=", streamId).execute();
      await platform.jobs.announce(tx, recordingReady, { streamId, mediaId });
    });
  });
}

export async function storeReplay(
  platform: Platform,
  server: MediaServer,
  streamId: number,
  { signal, isLastAttempt }: JobContext,
): Promise<void> {
  const stream = await loadStream(platform.db, streamId);
  try {
    await cutOff(server, streamId);
    const isUnwanted =
      (await wasTakenDown(platform.db, stream)) || (await isTrue(platform.db, wasDeleted(stream.userId)));
    if (!stream.replayId && !isUnwanted) await makeReplay(platform, server, stream, signal);
  } catch (err) {
    const isFinal = err instanceof Refusal && err.status < 500;
    if (!isFinal && !isLastAttempt) throw err;
    platform.log.warn({ err, streamId }, "could not make a replay");
    const isOverQuota = isFinal && err.code === "over_quota";
    await notifyOfReplay(platform, platform.db, stream, isOverQuota ? "replay_over_quota" : "replay_lost");
  }
  await discardRecordingJob.queue(platform.db, { streamId });
}

export async function discardRecording(
  { db }: Platform,
  server: MediaServer,
  streamId: number,
): Promise<void> {
  await cutOff(server, streamId);
  await deleteRecording(server, streamId);
  await releaseRecordingRoom(db, streamId);
}

export async function noteSettledReplay(platform: Platform, mediaId: number): Promise<void> {
  const { db, push } = platform;
  const stream = await db
    .selectFrom("streams")
    .selectAll()
    .where("replayId", "=", mediaId)
    .executeTakeFirst();
  if (!stream) return;
  push.signal(db, `stream:${stream.id}`);
  const { error } = (await loadMedia(db, [mediaId])).get(mediaId);
  if (error) await notifyOfReplay(platform, db, stream, "replay_unplayable", `media:${mediaId}`);
}

export async function deleteReplay(platform: Platform, streamId: number): Promise<void> {
  const mediaId = await changeStream(platform, platform.db, streamId, async (tx, { replayId, battleId }) => {
    if (!replayId) throw notFound(msg("That replay doesn't exist."));
    if (battleId) throw conflict("battle_entry", msg("That recording is a battle's entry, so it stays."));
    await tx.updateTable("streams").set({ replayId: null }).where("id", "=", streamId).execute();
    await dropGrant(tx, `stream:${streamId}`);
    await refundTicketsJob.queue(tx, { streamId });
    return replayId;
  });
  await deleteUnused(platform, mediaId);
}
