// An upload's tracks of captions, as stored files.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { cleanLine } from "../../../../contract/text.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { badInput } from "../../../platform/errors.ts";
import { defineEvent } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { fileKey, freshName, type MadeFile } from "../files.ts";
import type { Edit } from "../render/edit.ts";
import { type Cue, plainTextOf, readCues, trimCues, writeWebVtt } from "./cues.ts";

/** About 15 minutes of speech. */
const SEARCHED_CHARACTERS = 15_000;

/** A track has come, changed or gone, so screens that show the clip should read it again. */
export const captionsChanged = defineEvent<{ mediaId: number }>("captions changed");

/** `pt` is the same as `pt-BR`. */
export const isSameLanguage = (one: string, other: string) => one.split("-")[0] === other.split("-")[0];

export const listTracks = (db: Db, mediaId: number) =>
  db
    .selectFrom("mediaFiles")
    .select(["name", "language", "isAutomatic"])
    .where((eb) => eb.and({ mediaId, role: "captions" }))
    .$narrowType<{ language: string }>()
    .execute();

/** One spelling for each language, so that `pt-br` replaces `pt-BR`. */
export function canonical(language: string): string {
  try {
    return new Intl.Locale(language).baseName;
  } catch {
    throw badInput("bad_language", msg("Use a language code like en or pt-BR.")).about("language");
  }
}

export async function writeTrack(
  folder: string,
  language: string,
  cues: Cue[],
  isAutomatic = false,
): Promise<MadeFile> {
  const name = freshName("captions", "vtt");
  await writeFile(join(folder, name), writeWebVtt(cues));
  const words = cleanLine(cues.map(plainTextOf).join(" ").slice(0, SEARCHED_CHARACTERS));
  return { name, role: "captions", language, isAutomatic, words };
}

/** Writes into `folder` the captions that an edit's clips already have, moved to their new times. */
export async function carryCaptions({ db, storage }: Platform, { clips, clipVolume }: Edit, folder: string) {
  const tracks = new Map<string, Cue[]>();
  const automatic = new Set<string>();
  let offset = 0;
  for (const { mediaId, start, end } of clipVolume > 0 ? clips : []) {
    for (const { name, language, isAutomatic } of await listTracks(db, mediaId)) {
      if (isAutomatic) automatic.add(language);
      const whole = await readCues(await text(await storage.read(fileKey(mediaId, name))));
      const cues = trimCues(whole, start, end).map((cue) => ({
        ...cue,
        start: cue.start + offset,
        end: cue.end + offset,
      }));
      if (cues.length > 0) tracks.set(language, [...(tracks.get(language) ?? []), ...cues]);
    }
    offset += end - start;
  }
  const kept = [...tracks].slice(0, MEDIA_LIMITS.captionTracks);
  return Promise.all(
    kept.map(([language, cues]) => writeTrack(folder, language, cues, automatic.has(language))),
  );
}
