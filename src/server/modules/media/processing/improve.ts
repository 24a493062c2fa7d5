// Adds a ready video's other renditions, one per job, so that videos take turns.

import { sql } from "kysely";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { type Db, isTrue, readClock, secondsFromNow, transact } from "../../../platform/database/index.ts";
import { errorCode } from "../../../platform/errors.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { costOf, isAffordable, timeLimitSeconds } from "../convert/cost.ts";
import { isShortage, UnfitFile } from "../convert/faults.ts";
import { planRenditions } from "../convert/plan.ts";
import { inSeconds, NICENESS } from "../convert/programs.ts";
import { makeAnother } from "../convert/video.ts";
import { DRAFT_NAME, playsDraft, supersedeDraft } from "../drafts.ts";
import { fileKey, type MadeFile, storeFiles } from "../files.ts";
import { removeFilesJob } from "../removal.ts";
import { SOURCE_WAIT_MS, SourceUnfinished, withComposition } from "../render/compose.ts";
import { releaseSources } from "../render/sources.ts";
import { withRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";
import { findSource, listPlayable } from "./source.ts";

export const improveVideoJob = defineJob<{ mediaId: number }>("media:improve", {
  lane: "heavy",
  attempts: 10,
});

/** Not in the heavy lane, so that a draft never waits for someone's 4K. */
export const replaceDraftJob = defineJob<{ mediaId: number }>("media:replace-draft", { lane: "longClip" });

/** Behind every upload that doesn't play at all yet. */
const DRAFT_PRIORITY = 1_000;
const RECENT_SECONDS = 60 * 60;
const KEPT_MS = MEDIA_LIMITS.keptHours * 60 * 60 * 1000;
const ROOM_WAIT_MS = 10 * 60 * 1000;
/** All other work on the machine goes first. */
const BACKGROUND_SLOWNESS = 4;

const hasDraft = (db: Db, mediaId: number) =>
  isTrue(db, sql`exists (select from media where id = ${mediaId} and ${playsDraft})`);

/** A video waits longer for each rendition that it has, and for each that its owner has sent lately. */
export async function queueImprovement(
  tx: Db,
  media: MediaRow,
  renditions: number,
  runAt?: Date,
): Promise<void> {
  if (await hasDraft(tx, media.id)) {
    const turn = { runAt, priority: DRAFT_PRIORITY, line: String(media.ownerId) };
    return replaceDraftJob.queue(tx, { mediaId: media.id }, turn);
  }
  const { recent } = await tx
    .selectFrom("media")
    .select((eb) => eb.fn.countAll<number>().as("recent"))
    .where((eb) => eb.and({ ownerId: media.ownerId, kind: "video" }))
    .where("createdAt", ">", secondsFromNow(-RECENT_SECONDS))
    .executeTakeFirstOrThrow();
  await improveVideoJob.queue(tx, { mediaId: media.id }, { runAt, priority: renditions + recent });
}

async function addRendition(
  platform: Platform,
  media: MediaRow,
  { folder, file }: { folder: string; file: MadeFile },
  releaseRoom: (tx: Db) => Promise<void>,
) {
  const stored = await storeFiles(platform, media.id, folder, [file]);
  await transact(platform.db, async (tx) => {
    const current = await tx
      .selectFrom("media")
      .select("id")
      .where((eb) => eb.and({ id: media.id, status: "ready" }))
      .forShare()
      .executeTakeFirst();
    // It was deleted or erased meanwhile.
    if (!current) return removeFilesJob.queue(tx, { mediaId: media.id });
    await tx.insertInto("mediaFiles").values(stored).execute();
    await supersedeDraft(tx, media.id);
    await releaseRoom(tx);
    await queueImprovement(tx, media, (await listPlayable(tx, media.id)).length);
    signalOwner(platform, tx, media);
  });
}

/** Says whether there was one to add. */
async function addNext(platform: Platform, media: MediaRow, signal: AbortSignal): Promise<boolean> {
  const { db, storage } = platform;
  const source = await findSource(db, media);
  const made = await listPlayable(db, media.id);
  const earlier = made.at(-1);
  if (!source?.picture || !earlier) return false;
  const { picture } = source;
  const isDraft = earlier.name === DRAFT_NAME;
  const next = planRenditions(picture, false).find(
    ({ width }) => isDraft || !made.some((file) => file.width === width),
  );
  if (!next) return false;
  const cost = costOf(source, next);
  if (!isAffordable(cost)) return false;

  const endsAt = inSeconds(timeLimitSeconds(cost) * BACKGROUND_SLOWNESS);
  const niceness = isDraft ? NICENESS.longWait : NICENESS.background;
  // The quota has counted what replaces a draft since the upload was accepted.
  await withRoom(platform, { ownerId: isDraft ? null : media.ownerId, bytes: cost.bytes }, (release) =>
    storage.withScratch(async (folder) => {
      const workshop = { folder, signal, endsAt, niceness };
      await withComposition(platform, media, folder, async (video) => {
        if (!("frame" in video)) return;
        const file = await storage.withFile(fileKey(media.id, earlier.name), (earlierPath) =>
          makeAnother(video, next, earlierPath, workshop),
        );
        await addRendition(platform, media, { folder, file }, release);
      });
    }),
  );
  return true;
}

/** A rendition that has no room waits for some, for as long as what it is made from is kept. */
export async function improveVideo(platform: Platform, mediaId: number, signal: AbortSignal): Promise<void> {
  const { db, log } = platform;
  const media = await db.selectFrom("media").selectAll().where("id", "=", mediaId).executeTakeFirst();
  if (!media) return;
  try {
    if (await addNext(platform, media, signal)) return;
  } catch (err) {
    if (signal.aborted) return queueImprovement(db, media, 1);
    const lacksRoom = isShortage(err) || errorCode(err) === "over_quota";
    const time = (await readClock(db)).getTime();
    if (err instanceof SourceUnfinished)
      return queueImprovement(db, media, 1, new Date(time + SOURCE_WAIT_MS));
    const isDraft = await hasDraft(db, mediaId);
    if (lacksRoom && (isDraft || time - media.createdAt.getTime() < KEPT_MS))
      return queueImprovement(db, media, 1, new Date(time + ROOM_WAIT_MS));
    if (!lacksRoom && (isDraft || !(err instanceof UnfitFile))) throw err;
    log.warn({ err, mediaId }, "could not make a further rendition, so the video keeps those that it has");
  }
  await releaseSources(db, mediaId);
}
