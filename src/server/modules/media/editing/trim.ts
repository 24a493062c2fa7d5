import { constants, copyFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Media } from "../../../../contract/api/media.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { msg } from "../../../../contract/words.ts";
import { badInput } from "../../../platform/errors.ts";
import type { Once } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { storeFiles } from "../files.ts";
import { acceptFile, describeRecording, withStored } from "../intake/accept.ts";
import { withClip } from "../processing/source.ts";
import { assertQuota, withRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { viewMedia } from "../views.ts";
import { trimCaptions } from "./captions.ts";

interface Part {
  startSeconds: number;
  endSeconds: number;
}

/** An end past the clip's is taken as its end, because browsers measure a clip a little differently. */
function lengthOf({ durationSeconds }: MediaRow, { startSeconds, endSeconds }: Part): number {
  if (durationSeconds === null) throw badInput("wrong_kind", msg("Only video and audio can be trimmed."));
  const length = Number((Math.min(endSeconds, durationSeconds) - startSeconds).toFixed(3));
  if (length >= MEDIA_LIMITS.shortestTrimSeconds) return length;
  const message = msg("Keep at least {shortestTrimSeconds} of the clip's {durationSeconds} seconds.", {
    shortestTrimSeconds: MEDIA_LIMITS.shortestTrimSeconds,
    durationSeconds: durationSeconds.toFixed(1),
  });
  throw badInput("bad_trim", message).about("endSeconds");
}

/** Makes a new upload. The old one is untouched, so a clip in a battle can never change. */
export async function trimMedia(platform: Platform, media: MediaRow, part: Part, once: Once<Media>) {
  const { storage } = platform;
  const { ownerId, altText } = media;
  const durationSeconds = lengthOf(media, part);

  return withClip(
    platform,
    media,
    async ({ path: source, startSeconds, seconds, picture, soundIndex, channelIndexes }) => {
      const recording = { seconds, picture, soundIndex, channelIndexes };
      const { size: bytes } = await stat(source);
      const arrival = {
        ...{ bytes, recording, startSeconds: startSeconds + part.startSeconds },
        media: { ...describeRecording(recording), durationSeconds, altText },
      };
      return withRoom(platform, { ownerId, bytes }, (release) =>
        storage.withScratch(async (folder) => {
          const path = join(folder, "upload");
          await copyFile(source, path, constants.COPYFILE_FICLONE);
          const captions = await trimCaptions(platform, media.id, part, folder);
          return withStored(platform, { ...arrival, path }, async (stored) => {
            const tracks = await storeFiles(platform, stored.mediaId, folder, captions);
            return once(async (tx) => {
              await release(tx);
              await assertQuota(
                platform,
                tx,
                ownerId,
                tracks.reduce((sum, track) => sum + track.bytes, bytes),
              );
              await acceptFile(platform, tx, ownerId, stored);
              if (tracks.length > 0) await tx.insertInto("mediaFiles").values(tracks).execute();
              return viewMedia(tx, stored.mediaId);
            });
          });
        }),
      );
    },
  );
}
