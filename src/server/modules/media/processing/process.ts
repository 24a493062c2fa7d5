// Takes an upload from `processing` to `ready` or `failed`.
import type { Insertable, Updateable } from "kysely";
import pRetry from "p-retry";
import { msg } from "../../../../contract/words.ts";
import {
  type Db,
  isDatabaseDown,
  readClock,
  transact,
  wasDatabaseDown,
} from "../../../platform/database/index.ts";
import type { Tables } from "../../../platform/database/tables.ts";
import { conflict } from "../../../platform/errors.ts";
import { defineEvent, defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { costToPlay, excessOf, isLong, planDraft, type Source, timeLimitSeconds } from "../convert/cost.ts";
import { isShortage, sourceGone, UnfitFile } from "../convert/faults.ts";
import { makePhoto } from "../convert/photo.ts";
import { inSeconds, NICENESS, type Workshop } from "../convert/programs.ts";
import { makeAudio } from "../convert/sound.ts";
import { makePlayable } from "../convert/video.ts";
import { carryCaptions } from "../editing/tracks.ts";
import { fileKey, type MadeFile, originalKey, storeFiles } from "../files.ts";
import { findOwned } from "../grants.ts";
import { removeFilesJob } from "../removal.ts";
import { SOURCE_WAIT_MS, SourceUnfinished, withComposition } from "../render/compose.ts";
import { findEdit, hasLostSource, holdSources, releaseSources } from "../render/sources.ts";
import { assertQuota, withRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";
import { queueImprovement } from "./improve.ts";
import { dropOriginal, findOriginal, findSource } from "./source.ts";

type Outcome = Updateable<Tables["media"]>;

/** About four minutes of retries. The queue allows more, so that a run is left to record the failure after a crash. */
const MOST_TRIES = 6;
const SHORTAGE_WAIT_MS = 30_000;
const GAVE_UP: Outcome = { status: "failed", failure: { code: "gave_up" } };

const processPhotoJob = defineJob<{ mediaId: number }>("media:process-photo", { lane: "photo" });
const processClipJob = defineJob<{ mediaId: number }>("media:process", { lane: "clip" });
const processLongClipJob = defineJob<{ mediaId: number }>("media:process-long", { lane: "longClip" });
export const PROCESSING_JOBS = [processPhotoJob, processClipJob, processLongClipJob];

/** An upload became ready, or failed. */
export const mediaSettled = defineEvent<{ mediaId: number }>("media settled");

/** Everyone's first waiting upload goes before anyone's second, and nobody holds two of a lane's workers. */
export async function queueProcessing(
  platform: Platform,
  tx: Db,
  media: MediaRow,
  runAt?: Date,
): Promise<void> {
  const { waiting } = await tx
    .selectFrom("media")
    .select((eb) => eb.fn.countAll<number>().as("waiting"))
    .where((eb) => eb.and({ ownerId: media.ownerId, status: "processing" }))
    .executeTakeFirstOrThrow();
  const source = await findSource(tx, media);
  const clipJob = source && isLong(source) ? processLongClipJob : processClipJob;
  const job = media.kind === "image" ? processPhotoJob : clipJob;
  await job.queue(tx, { mediaId: media.id }, { runAt, priority: waiting, line: String(media.ownerId) });
  if (!runAt) signalOwner(platform, tx, media);
}

async function convert(
  platform: Platform,
  media: MediaRow,
  source: Source | null,
  workshop: Workshop,
): Promise<Outcome & { files: MadeFile[] }> {
  if (media.kind === "image") {
    return platform.storage.withFile(originalKey(media.id), (path) => makePhoto(path, workshop));
  }
  const edit = (await findEdit(platform.db, media.id))?.edit;
  // Nothing would replace the draft of an upload for editing, or of a render that loses a source.
  const draft = source && !edit && !media.isForEditing ? planDraft(source) : null;
  const made = await withComposition(
    platform,
    media,
    workshop.folder,
    (composition): ReturnType<typeof convert> =>
      "frame" in composition
        ? makePlayable(composition, workshop, { coverSeconds: edit?.coverSeconds, draft })
        : makeAudio(composition, workshop),
  );
  const captions = edit ? await carryCaptions(platform, edit, workshop.folder) : [];
  return { ...made, files: [...made.files, ...captions] };
}

async function settle(
  platform: Platform,
  media: MediaRow,
  outcome: Outcome,
  files: Insertable<Tables["mediaFiles"]>[] = [],
): Promise<void> {
  await transact(platform.db, async (tx) => {
    const current = await tx
      .selectFrom("media")
      .select(["status", "failure", "isForEditing"])
      .where("id", "=", media.id)
      .forUpdate()
      .executeTakeFirst();
    const wasErased = current?.failure?.code === "withheld";
    if (!current || wasErased) return removeFilesJob.queue(tx, { mediaId: media.id });
    if (current.status !== "processing") return;
    await tx.updateTable("media").set(outcome).where("id", "=", media.id).execute();
    // Captions that its owner has sent meanwhile win over those of its sources.
    if (files.length > 0)
      await tx
        .insertInto("mediaFiles")
        .values(files)
        .onConflict((clash) => clash.doNothing())
        .execute();
    if (outcome.status === "ready" && media.kind === "video" && !current.isForEditing)
      await queueImprovement(tx, media, 1);
    else await releaseSources(tx, media.id);
    await platform.jobs.announce(tx, mediaSettled, { mediaId: media.id });
    signalOwner(platform, tx, media);
  });
}

/** A clean stop, an outage or a shortage is no fault of the upload, and costs it no try. */
function resumeLater(platform: Platform, media: MediaRow, waitMs: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    await tx
      .updateTable("media")
      .set({ tries: media.tries - 1 })
      .where("id", "=", media.id)
      .execute();
    await queueProcessing(platform, tx, media, new Date((await readClock(tx)).getTime() + waitMs));
  });
}

async function makeReady(platform: Platform, media: MediaRow, signal: AbortSignal): Promise<void> {
  const { db, storage } = platform;
  const source = await findSource(db, media);
  const excess = source && excessOf(source);
  if (excess) throw excess;
  const limits = source && {
    endsAt: inSeconds(timeLimitSeconds(costToPlay(source))),
    niceness: isLong(source) ? NICENESS.longWait : NICENESS.someoneWaits,
  };
  // The quota has counted these bytes since the upload was accepted.
  const bytes = ((await findOriginal(db, media.id)) ?? (await findEdit(db, media.id)))?.expectedBytes ?? 0;
  await withRoom(platform, { ownerId: null, bytes }, () =>
    storage.withScratch(async (folder) => {
      const { files, ...details } = await convert(platform, media, source, { folder, signal, ...limits });
      const stored = await storeFiles(platform, media.id, folder, files);
      if (await hasLostSource(db, media)) {
        await Promise.all(files.map(({ name }) => storage.remove(fileKey(media.id, name))));
        throw sourceGone();
      }
      await settle(platform, media, { ...details, status: "ready" }, stored);
    }),
  );
  // A photo can't be trimmed, so nothing needs its original again.
  if (media.kind === "image") await dropOriginal(platform, media.id);
}

export async function processMedia(platform: Platform, mediaId: number, signal: AbortSignal): Promise<void> {
  const media = await platform.db
    .updateTable("media")
    .set((eb) => ({ tries: eb("tries", "+", 1) }))
    .where((eb) => eb.and({ id: mediaId, status: "processing" }))
    .returningAll()
    .executeTakeFirst();
  if (!media) return;
  if (media.tries > MOST_TRIES) return settle(platform, media, GAVE_UP);

  try {
    await makeReady(platform, media, signal);
  } catch (err) {
    if (signal.aborted) return resumeLater(platform, media, 0);
    if (err instanceof SourceUnfinished) return resumeLater(platform, media, SOURCE_WAIT_MS);
    if (await wasDatabaseDown(platform.db, err)) {
      const untilItIsBack = { signal, retries: Number.POSITIVE_INFINITY, maxTimeout: 2_000 };
      return pRetry(() => resumeLater(platform, media, 0), {
        ...untilItIsBack,
        shouldRetry: ({ error }) => isDatabaseDown(error),
      });
    }
    if (isShortage(err)) {
      platform.log.warn({ mediaId }, `an upload waits: ${err.message}`);
      return resumeLater(platform, media, SHORTAGE_WAIT_MS);
    }
    // A source that is deleted while it is read looks like a damaged file, or a fault of the server.
    const fault = (await hasLostSource(platform.db, media)) ? sourceGone() : err;
    const isUnfit = fault instanceof UnfitFile;
    if (!isUnfit && media.tries < MOST_TRIES) throw err;
    platform.log[isUnfit ? "warn" : "error"]({ err, mediaId }, "could not convert an upload");
    await settle(platform, media, isUnfit ? { status: "failed", failure: fault.failure } : GAVE_UP);
  }
}

export function retryProcessing(platform: Platform, ownerId: number, mediaId: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    await assertQuota(platform, tx, ownerId, 0);
    const media = await findOwned(tx, ownerId, mediaId);
    if (media.status !== "failed")
      throw conflict("not_failed", msg("Only a failed upload can be tried again."));
    await tx
      .updateTable("media")
      .set({ status: "processing", failure: null, error: null, tries: 0 })
      .where("id", "=", mediaId)
      .execute();
    const made = await findEdit(tx, mediaId);
    if (made) await holdSources(tx, media, made.edit);
    await queueProcessing(platform, tx, media);
  });
}
