import { text } from "node:stream/consumers";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { anyOf, type Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { plainTextOf, readCues } from "./editing/cues.ts";
import { fileKey } from "./files.ts";
import { allTextsOf } from "./render/edit.ts";
import { isWithheld } from "./withholding.ts";

/** What viewers can read in these uploads: each one's alt text, the texts on its picture, and its captions cue by cue. */
export async function* wordsIn({ db, storage }: Platform, mediaIds: number[]): AsyncIterable<string> {
  if (mediaIds.length === 0) return;
  const uploads = await db.selectFrom("media").select("altText").where("id", "=", anyOf(mediaIds)).execute();
  yield* uploads.map(({ altText }) => altText);
  const edits = await db
    .selectFrom("mediaEdits")
    .select("edit")
    .where("mediaId", "=", anyOf(mediaIds))
    .execute();
  yield* edits.flatMap(({ edit }) => allTextsOf(edit));
  const tracks = await db
    .selectFrom("mediaFiles")
    .select(["mediaId", "name"])
    .where("mediaId", "=", anyOf(mediaIds))
    .where("role", "=", "captions")
    .orderBy("language")
    .execute();
  for (const { mediaId, name } of tracks) {
    for (const cue of await readCues(await text(await storage.read(fileKey(mediaId, name))))) {
      yield plainTextOf(cue);
      await yieldToOthers();
    }
  }
}

/** What is said in an upload, by its captions. One that is gone, or is someone else's, says nothing. */
export async function readTranscript(db: Db, ownerId: number, mediaId: number): Promise<string> {
  const track = await db
    .selectFrom("mediaFiles")
    .innerJoin("media", "media.id", "mediaFiles.mediaId")
    .select("words")
    .where((eb) => eb.and({ mediaId, ownerId }))
    .where((eb) => eb.not(isWithheld()))
    .where("words", "is not", null)
    .orderBy("isAutomatic")
    .executeTakeFirst();
  return track?.words ?? "";
}
