import { stat } from "node:fs/promises";
import type { Db } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { emptyFile } from "../convert/faults.ts";
import { readPhotoHeader } from "../convert/photo-header.ts";
import { planRenditions } from "../convert/plan.ts";
import { probeRecording, type Recording } from "../convert/probe.ts";
import { originalKey } from "../files.ts";
import { queueProcessing } from "../processing/process.ts";
import type { MediaRow } from "../tables.ts";

/** A file in a scratch folder, and what it turned out to be. */
export interface Arrival {
  path: string;
  bytes: number;
  media: Pick<MediaRow, "kind"> & Partial<Pick<MediaRow, "width" | "height" | "durationSeconds" | "altText">>;
  recording?: Recording;
  startSeconds?: number;
}

/** A video's size is that of the best rendition that it will have. */
export function describeRecording({ picture, seconds }: Recording): Arrival["media"] {
  if (!picture) return { kind: "audio", durationSeconds: seconds };
  const best = planRenditions(picture, false).at(-1);
  return { kind: "video", durationSeconds: seconds, width: best?.width, height: best?.height };
}

/** Judges a file by its content, and refuses one that we can't use. */
export async function inspectFile(path: string): Promise<Arrival> {
  const { size: bytes } = await stat(path);
  if (bytes === 0) throw emptyFile();
  const photo = await readPhotoHeader(path);
  if (photo) return { path, bytes, media: { kind: "image", width: photo.width, height: photo.height } };
  const recording = await probeRecording(path);
  return { path, bytes, recording, media: describeRecording(recording) };
}

/** Takes a file over as `ownerId`'s upload, queues its processing and returns its id. */
export async function acceptFile(platform: Platform, tx: Db, ownerId: number, arrival: Arrival) {
  const { path, media, ...original } = arrival;
  const row = await tx
    .insertInto("media")
    .values({ ...media, ownerId })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx
    .insertInto("mediaOriginals")
    .values({ ...original, mediaId: row.id })
    .execute();
  await platform.storage.put(originalKey(row.id), path);
  await queueProcessing(platform, tx, row);
  return row.id;
}
