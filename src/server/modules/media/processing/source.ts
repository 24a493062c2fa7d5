import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Source } from "../convert/cost.ts";
import type { Clip } from "../convert/plan.ts";
import { probeRecording } from "../convert/probe.ts";
import { fileKey, originalKey } from "../files.ts";
import { findEdit } from "../render/sources.ts";
import type { MediaRow } from "../tables.ts";

/** An upload's renditions or its sound, best first. */
export function listPlayable(db: Db, mediaId: number) {
  return db
    .selectFrom("mediaFiles")
    .selectAll()
    .where("mediaId", "=", mediaId)
    .where("role", "in", ["rendition", "sound"])
    .where("bytes", "is not", null)
    .orderBy("width", "desc")
    .execute();
}

export const findOriginal = (db: Db, mediaId: number) =>
  db.selectFrom("mediaOriginals").selectAll().where("mediaId", "=", mediaId).executeTakeFirst();

/** What an upload is made from. Null for a photo, and once the original has gone. */
export async function findSource(db: Db, { id, durationSeconds }: MediaRow): Promise<Source | null> {
  const original = await findOriginal(db, id);
  if (!original?.recording) return (await findEdit(db, id))?.outline ?? null;
  const { recording, bytes } = original;
  return { ...recording, bytes, lengthSeconds: durationSeconds ?? recording.seconds };
}

/** Lends the best copy of a video or of audio: the original while it is kept, then the best file served. */
export async function withClip<T>(
  { db, storage }: Platform,
  { id, durationSeconds }: MediaRow,
  use: (clip: Clip) => Promise<T>,
): Promise<T> {
  const original = await findOriginal(db, id);
  const [best] = original ? [] : await listPlayable(db, id);
  if (!original && !best) throw conflict("media_processing", msg("That upload's file isn't there yet."));
  return storage.withFile(best ? fileKey(id, best.name) : originalKey(id), async (path) => {
    const recording = original?.recording ?? (await probeRecording(path));
    const startSeconds = original?.startSeconds ?? 0;
    return use({ ...recording, path, startSeconds, lengthSeconds: durationSeconds ?? recording.seconds });
  });
}

export async function dropOriginal({ db, storage }: Platform, mediaId: number): Promise<void> {
  await storage.remove(originalKey(mediaId));
  await db.deleteFrom("mediaOriginals").where("mediaId", "=", mediaId).execute();
}
