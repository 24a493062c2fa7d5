import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { FastifyRequest } from "fastify";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import { badInput, conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { fileKey, freshName, retireFile, storeFiles } from "../files.ts";
import { findEditable } from "../grants.ts";
import { saveFormFile, tooLarge } from "../intake/form.ts";
import { assertDiskRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";
import { type Cue, readCues, trimCues, writeWebVtt } from "./cues.ts";

/** One spelling for each language, so that `pt-br` replaces `pt-BR`. */
function canonical(language: string): string {
  try {
    return new Intl.Locale(language).baseName;
  } catch {
    throw badInput("Use a language code like en or pt-BR.").about("language");
  }
}

const listTracks = (db: Db, mediaId: number) =>
  db
    .selectFrom("mediaFiles")
    .select(["name", "language"])
    .where((eb) => eb.and({ mediaId, role: "captions" }))
    .$narrowType<{ language: string }>()
    .execute();

function addTrack(platform: Platform, tx: Db, mediaId: number, language: string, cues: Cue[]) {
  return platform.storage.withScratch(async (folder) => {
    const name = freshName("captions", "vtt");
    await writeFile(join(folder, name), writeWebVtt(cues));
    const stored = await storeFiles(platform, mediaId, folder, [{ name, role: "captions", language }]);
    await tx.insertInto("mediaFiles").values(stored).execute();
  });
}

export async function receiveCues({ storage }: Platform, request: FastifyRequest): Promise<Cue[]> {
  return storage.withScratch(async (folder) => {
    const path = join(folder, "captions");
    const fits = await saveFormFile(request, path, MEDIA_LIMITS.captionKilobytes * 1024);
    if (!fits) throw tooLarge(`Captions can be at most ${MEDIA_LIMITS.captionKilobytes} KB.`);
    return readCues(await readFile(path));
  });
}

/** Replaces one language's captions. With no cues, it removes them. */
export function setCaptions(platform: Platform, { id, ownerId }: MediaRow, code: string, cues: Cue[]) {
  const language = canonical(code);
  return transact(platform.db, async (tx) => {
    const media = await findEditable(tx, ownerId, id);
    if (media.kind === "image")
      throw badInput("A photo can't have captions. Give it alt text.", "wrong_kind");
    await retireFile(platform, tx, { mediaId: id, role: "captions", language });
    signalOwner(platform, tx, media);
    if (cues.length === 0) return;
    if ((await listTracks(tx, id)).length >= MEDIA_LIMITS.captionTracks) {
      throw conflict(
        "too_many_captions",
        `A clip can have captions in ${MEDIA_LIMITS.captionTracks} languages.`,
      );
    }
    await assertDiskRoom(platform);
    await addTrack(platform, tx, id, language, cues);
  });
}

/** Gives a trimmed upload its part of the whole one's captions. */
export async function carryCaptions(
  platform: Platform,
  tx: Db,
  ids: { whole: number; trimmed: number },
  part: { startSeconds: number; endSeconds: number },
): Promise<void> {
  for (const { name, language } of await listTracks(tx, ids.whole)) {
    const whole = readCues(await buffer(await platform.storage.read(fileKey(ids.whole, name))));
    const cues = trimCues(whole, part.startSeconds, part.endSeconds);
    if (cues.length > 0) await addTrack(platform, tx, ids.trimmed, language, cues);
  }
}
