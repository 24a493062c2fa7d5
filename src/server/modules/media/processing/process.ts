// Takes an upload from `processing` to `ready` or `failed`.
import type { Insertable, Updateable } from "kysely";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import type { Tables } from "../../../platform/database/tables.ts";
import { conflict } from "../../../platform/errors.ts";
import { defineEvent, defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { tooLong, UnfitFile } from "../convert/faults.ts";
import { makePhoto } from "../convert/photo.ts";
import type { Workshop } from "../convert/programs.ts";
import { makeAudio } from "../convert/sound.ts";
import { makePlayable } from "../convert/video.ts";
import { folderKey, type MadeFile, originalKey, storeFiles } from "../files.ts";
import { findOwned } from "../grants.ts";
import { assertDiskRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";
import { queueImprovement } from "./improve.ts";
import { dropOriginal, withClip } from "./source.ts";

type Outcome = Updateable<Tables["media"]>;

/** About ten minutes of retries. The queue allows more, so that a last run is left to record the failure. */
const MOST_TRIES = 6;
const GAVE_UP = "The server couldn't finish processing this. Your file is safe, so try again.";

export const processPhotoJob = defineJob<{ mediaId: number }>("media:process-photo", { lane: "photo" });
export const processClipJob = defineJob<{ mediaId: number }>("media:process", { lane: "clip" });

/** An upload became ready, or failed. */
export const mediaSettled = defineEvent<{ mediaId: number }>("media settled");

/** Everyone's first waiting upload goes before anyone's second, and nobody holds two of a lane's workers. */
export async function queueProcessing(platform: Platform, tx: Db, media: MediaRow): Promise<void> {
  const { waiting } = await tx
    .selectFrom("media")
    .select((eb) => eb.fn.countAll<number>().as("waiting"))
    .where((eb) => eb.and({ ownerId: media.ownerId, status: "processing" }))
    .executeTakeFirstOrThrow();
  const job = media.kind === "image" ? processPhotoJob : processClipJob;
  await job.queue(tx, { mediaId: media.id }, { priority: waiting, line: String(media.ownerId) });
  signalOwner(platform, tx, media);
}

function convert(
  platform: Platform,
  media: MediaRow,
  workshop: Workshop,
): Promise<Outcome & { files: MadeFile[] }> {
  if (media.kind === "image") {
    return platform.storage.withFile(originalKey(media.id), (path) => makePhoto(path, workshop));
  }
  return withClip(platform, media, async ({ picture, ...clip }) => {
    const limit = picture ? MEDIA_LIMITS.videoSeconds : MEDIA_LIMITS.audioSeconds;
    if (Math.floor(clip.lengthSeconds) > limit) throw tooLong(limit);
    return picture ? makePlayable({ ...clip, picture }, workshop) : makeAudio({ ...clip, picture }, workshop);
  });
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
      .select("status")
      .where("id", "=", media.id)
      .forUpdate()
      .executeTakeFirst();
    // Its owner deleted it meanwhile.
    if (!current) return platform.storage.remove(folderKey(media.id));
    if (current.status !== "processing") return;
    await tx.updateTable("media").set(outcome).where("id", "=", media.id).execute();
    if (files.length > 0) await tx.insertInto("mediaFiles").values(files).execute();
    if (outcome.status === "ready" && media.kind === "video") await queueImprovement(tx, media, 1);
    await platform.jobs.announce(tx, mediaSettled, { mediaId: media.id });
    signalOwner(platform, tx, media);
  });
}

/** A clean stop is no fault: it costs no try, and the work goes on as soon as a worker is back. */
function resumeAfterStop(platform: Platform, media: MediaRow): Promise<void> {
  return transact(platform.db, async (tx) => {
    await tx
      .updateTable("media")
      .set({ tries: media.tries - 1 })
      .where("id", "=", media.id)
      .execute();
    await queueProcessing(platform, tx, media);
  });
}

export async function processMedia(platform: Platform, mediaId: number, signal: AbortSignal): Promise<void> {
  const media = await platform.db
    .updateTable("media")
    .set((eb) => ({ tries: eb("tries", "+", 1) }))
    .where((eb) => eb.and({ id: mediaId, status: "processing" }))
    .returningAll()
    .executeTakeFirst();
  if (!media) return;
  if (media.tries > MOST_TRIES) return settle(platform, media, { status: "failed", error: GAVE_UP });

  try {
    await assertDiskRoom(platform);
    await platform.storage.withScratch(async (folder) => {
      const { files, ...details } = await convert(platform, media, { folder, signal });
      const stored = await storeFiles(platform, mediaId, folder, files);
      await settle(platform, media, { ...details, status: "ready" }, stored);
    });
    // A photo can't be trimmed, so nothing needs its original again.
    if (media.kind === "image") await dropOriginal(platform, mediaId);
  } catch (err) {
    if (signal.aborted) return resumeAfterStop(platform, media);
    if (!(err instanceof UnfitFile)) throw err;
    platform.log.warn({ err, mediaId }, "could not convert an upload");
    await settle(platform, media, { status: "failed", error: err.message });
  }
}

export function retryProcessing(platform: Platform, ownerId: number, mediaId: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    const media = await findOwned(tx, ownerId, mediaId);
    if (media.status !== "failed") throw conflict("not_failed", "Only a failed upload can be tried again.");
    await tx
      .updateTable("media")
      .set({ status: "processing", error: null, tries: 0 })
      .where("id", "=", mediaId)
      .execute();
    await queueProcessing(platform, tx, media);
  });
}
