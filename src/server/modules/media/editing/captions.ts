import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyRequest } from "fastify";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { msg } from "../../../../contract/words.ts";
import { transact } from "../../../platform/database/index.ts";
import { decodeText } from "../../../platform/decode-text.ts";
import { badInput, conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { retireFile } from "../files.ts";
import { findEditable, findOwned } from "../grants.ts";
import { saveFormFile, tooLarge } from "../intake/form.ts";
import { withRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";
import { alignToClip, readCues } from "./cues.ts";
import { replaceFile } from "./replace.ts";
import { canonical, captionsChanged, listTracks, writeTrack } from "./tracks.ts";

function receiveFile(platform: Platform, request: FastifyRequest, folder: string): Promise<Buffer> {
  const bytes = MEDIA_LIMITS.captionKilobytes * 1024;
  return withRoom(platform, { ownerId: null, bytes }, async () => {
    const path = join(folder, "captions");
    const fits = await saveFormFile(request, path, bytes);
    if (!fits)
      throw tooLarge(
        msg("Captions can be at most {captionKilobytes} KB.", {
          captionKilobytes: MEDIA_LIMITS.captionKilobytes,
        }),
      );
    return readFile(path);
  });
}

/** Adds or replaces one language's captions, from the request's form. */
export function setCaptions(platform: Platform, media: MediaRow, code: string, request: FastifyRequest) {
  const language = canonical(code);
  if (media.kind === "image")
    throw badInput("wrong_kind", msg("A photo can't have captions. Give it alt text."));
  return platform.storage.withScratch(async (folder) => {
    const cues = await readCues(await decodeText(await receiveFile(platform, request, folder), language));
    const file = await writeTrack(folder, language, alignToClip(cues, media.durationSeconds ?? Infinity));
    await replaceFile(platform, media, { folder, file }, async (tx) => {
      await platform.jobs.announce(tx, captionsChanged, { mediaId: media.id });
      if ((await listTracks(tx, media.id)).length < MEDIA_LIMITS.captionTracks) return;
      throw conflict(
        "too_many_captions",
        msg("A clip can have captions in {captionTracks, plural, one {# language} other {# languages}}.", {
          captionTracks: MEDIA_LIMITS.captionTracks,
        }),
      );
    });
  });
}

export function removeCaptions(platform: Platform, ownerId: number, mediaId: number, code: string) {
  const language = canonical(code);
  return transact(platform.db, async (tx) => {
    const media = await findOwned(tx, ownerId, mediaId);
    const track = (await listTracks(tx, mediaId)).find((track) => track.language === language);
    // Nobody has to stand in a contest under words that a model put in their mouth.
    if (!track?.isAutomatic) await findEditable(tx, ownerId, mediaId);
    await retireFile(platform, tx, { mediaId, role: "captions", language });
    await platform.jobs.announce(tx, captionsChanged, { mediaId });
    signalOwner(platform, tx, media);
  });
}
