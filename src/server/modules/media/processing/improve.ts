// Adds a ready video's other renditions, one per job, so that videos take turns.
import { type Db, secondsFromNow, transact } from "../../../platform/database/index.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { UnfitFile } from "../convert/faults.ts";
import { planRenditions } from "../convert/plan.ts";
import { NICENESS, type Workshop } from "../convert/programs.ts";
import { makeAnother } from "../convert/video.ts";
import { fileKey, folderKey, type MadeFile, storeFiles } from "../files.ts";
import { assertDiskRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";
import { findOriginal, listPlayable, withClip } from "./source.ts";

export const improveVideoJob = defineJob<{ mediaId: number }>("media:improve", {
  lane: "heavy",
  attempts: 10,
});

const RECENT_SECONDS = 60 * 60;

/** A video waits longer for each rendition that it has, and for each that its owner has sent lately. */
export async function queueImprovement(tx: Db, media: MediaRow, renditions: number): Promise<void> {
  const { recent } = await tx
    .selectFrom("media")
    .select((eb) => eb.fn.countAll<number>().as("recent"))
    .where((eb) => eb.and({ ownerId: media.ownerId, kind: "video" }))
    .where("createdAt", ">", secondsFromNow(-RECENT_SECONDS))
    .executeTakeFirstOrThrow();
  await improveVideoJob.queue(tx, { mediaId: media.id }, { priority: renditions + recent });
}

async function makeNext(platform: Platform, media: MediaRow, workshop: Workshop): Promise<MadeFile | null> {
  const made = await listPlayable(platform.db, media.id);
  const earlier = made.at(-1);
  return withClip(platform, media, async ({ picture, ...clip }) => {
    if (!picture || !earlier) return null;
    const next = planRenditions(picture, false).find(
      ({ width }) => !made.some((file) => file.width === width),
    );
    if (!next) return null;
    await assertDiskRoom(platform);
    return platform.storage.withFile(fileKey(media.id, earlier.name), (earlierPath) =>
      makeAnother({ ...clip, picture }, next, earlierPath, workshop),
    );
  });
}

async function addRendition(platform: Platform, media: MediaRow, folder: string, file: MadeFile) {
  const stored = await storeFiles(platform, media.id, folder, [file]);
  await transact(platform.db, async (tx) => {
    const current = await tx
      .selectFrom("media")
      .select("id")
      .where("id", "=", media.id)
      .forShare()
      .executeTakeFirst();
    // Its owner deleted it meanwhile.
    if (!current) return platform.storage.remove(folderKey(media.id));
    await tx.insertInto("mediaFiles").values(stored).execute();
    await queueImprovement(tx, media, (await listPlayable(tx, media.id)).length);
    signalOwner(platform, tx, media);
  });
}

export async function improveVideo(platform: Platform, mediaId: number, signal: AbortSignal): Promise<void> {
  const { db, storage, log } = platform;
  const media = await db.selectFrom("media").selectAll().where("id", "=", mediaId).executeTakeFirst();
  if (!media || !(await findOriginal(db, mediaId))) return;
  try {
    await storage.withScratch(async (folder) => {
      const file = await makeNext(platform, media, { folder, signal, niceness: NICENESS.background });
      if (file) await addRendition(platform, media, folder, file);
    });
  } catch (err) {
    if (signal.aborted) return queueImprovement(db, media, 1);
    if (!(err instanceof UnfitFile)) throw err;
    log.warn({ err, mediaId }, "could not make a further rendition, so the video keeps those that it has");
  }
}
