import { constants, copyFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { transact } from "../../../platform/database/index.ts";
import { badInput } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { acceptFile, describeRecording } from "../intake/accept.ts";
import { withClip } from "../processing/source.ts";
import { assertDiskRoom, assertQuota, explainFullDisk } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { carryCaptions } from "./captions.ts";

interface Part {
  startSeconds: number;
  endSeconds: number;
}

/** An end past the clip's is taken as its end, because browsers measure a clip a little differently. */
function lengthOf({ durationSeconds }: MediaRow, { startSeconds, endSeconds }: Part): number {
  if (durationSeconds === null) throw badInput("Only video and audio can be trimmed.", "wrong_kind");
  const length = Number((Math.min(endSeconds, durationSeconds) - startSeconds).toFixed(3));
  if (length >= MEDIA_LIMITS.shortestTrimSeconds) return length;
  const message = `Keep at least ${MEDIA_LIMITS.shortestTrimSeconds} of the clip's ${durationSeconds.toFixed(1)} seconds.`;
  throw badInput(message).about("endSeconds");
}

/** Makes a new upload and returns its id. The old one is untouched, so a clip in a battle can never change. */
export async function trimMedia(platform: Platform, media: MediaRow, part: Part): Promise<number> {
  const { db, storage } = platform;
  const { ownerId, altText } = media;
  const durationSeconds = lengthOf(media, part);

  return withClip(platform, media, async ({ path: source, startSeconds, seconds, picture, soundIndex }) => {
    const recording = { seconds, picture, soundIndex };
    const { size: bytes } = await stat(source);
    await assertDiskRoom(platform, bytes);
    return storage.withScratch(async (folder) => {
      const path = join(folder, "upload");
      await copyFile(source, path, constants.COPYFILE_FICLONE).catch(explainFullDisk);
      return transact(db, async (tx) => {
        await assertQuota(platform, tx, ownerId, bytes);
        const trimmed = await acceptFile(platform, tx, ownerId, {
          ...{ path, bytes, recording },
          startSeconds: startSeconds + part.startSeconds,
          media: { ...describeRecording(recording), durationSeconds, altText },
        });
        await carryCaptions(platform, tx, { whole: media.id, trimmed }, part);
        return trimmed;
      });
    });
  });
}
