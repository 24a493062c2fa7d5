import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { sql } from "kysely";
import type { Db } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { bytesOfPhoto, costToPlay, excessOf, type Source } from "../convert/cost.ts";
import { emptyFile } from "../convert/faults.ts";
import { readPhotoHeader } from "../convert/photo-header.ts";
import { bestSizeOf } from "../convert/plan.ts";
import { probeRecording, type Recording } from "../convert/probe.ts";
import { originalKey } from "../files.ts";
import { queueProcessing } from "../processing/process.ts";
import { removeFiles } from "../removal.ts";
import { releaseReservation, setReservation } from "../room.ts";
import type { MediaRow } from "../tables.ts";

/** A file in a scratch folder, and what it turned out to be. */
export interface Arrival {
  path: string;
  bytes: number;
  media: Pick<MediaRow, "kind"> &
    Partial<
      Pick<MediaRow, "width" | "height" | "durationSeconds" | "altText" | "isOneTake" | "isForEditing">
    >;
  recording?: Recording;
}

/** An arrival that is in storage, under the id that it will have once it is accepted. */
export interface StoredArrival extends Omit<Arrival, "path"> {
  mediaId: number;
  sourceHash: Buffer;
}

/** How long a stored file may wait to be accepted. */
const UNACCEPTED_SECONDS = 60 * 60;
const UNACCEPTED = "unaccepted:";

export const unacceptedIn = (use: string) =>
  use.startsWith(UNACCEPTED) ? Number(use.slice(UNACCEPTED.length)) : null;

/** A video's size is that of the best rendition that it will have. */
export function describeRecording({
  picture,
  seconds,
}: Pick<Source, "picture" | "seconds">): Arrival["media"] {
  if (!picture) return { kind: "audio", durationSeconds: seconds };
  return { kind: "video", durationSeconds: seconds, ...bestSizeOf(picture) };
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

/** Moves a file into storage, which can be slow, so call it before the transaction. Unless accepted, it is swept. */
export async function storeOriginal(
  { db, storage }: Platform,
  { path, ...arrival }: Arrival,
): Promise<StoredArrival> {
  const { mediaId } = await db
    .selectNoFrom(sql<number>`nextval(pg_get_serial_sequence('media', 'id'))::integer`.as("mediaId"))
    .executeTakeFirstOrThrow();
  const reservation = { ownerId: null, bytes: arrival.bytes, seconds: UNACCEPTED_SECONDS, onDisk: true };
  await setReservation(db, UNACCEPTED + mediaId, reservation);
  const sourceHash = await buffer(createReadStream(path).compose(createHash("sha256")));
  await storage.put(originalKey(mediaId), path);
  return { ...arrival, mediaId, sourceHash };
}

/** Removes what was stored for an upload, unless it was accepted. */
export async function discardUnaccepted(platform: Platform, mediaId: number): Promise<void> {
  const use = UNACCEPTED + mediaId;
  // The lock waits for an acceptance that is committing.
  const waiting = platform.db.selectFrom("reservations").select("use").where("use", "=", use).forUpdate();
  if (!(await waiting.executeTakeFirst())) return;
  await removeFiles(platform, mediaId);
  await releaseReservation(platform.db, use);
}

/** Stores a file, lets `accept` decide on it in a transaction, and leaves nothing behind if it doesn't. */
export async function withStored<T>(
  platform: Platform,
  arrival: Arrival,
  accept: (stored: StoredArrival) => Promise<T>,
): Promise<T> {
  const stored = await storeOriginal(platform, arrival);
  try {
    return await accept(stored);
  } finally {
    await discardUnaccepted(platform, stored.mediaId).catch((err) =>
      platform.log.warn({ err }, "could not remove a file, so it waits for the sweep"),
    );
  }
}

function expectedBytesOf({ media, recording, bytes }: StoredArrival): number {
  if (!recording) return bytesOfPhoto({ width: media.width ?? 0, height: media.height ?? 0 });
  const source = { ...recording, bytes, lengthSeconds: media.durationSeconds ?? recording.seconds };
  return excessOf(source) ? 0 : costToPlay(source).bytes;
}

/** Takes a stored file over as `ownerId`'s upload, queues its processing and returns its id. */
export async function acceptFile(platform: Platform, tx: Db, ownerId: number, stored: StoredArrival) {
  const { media, sourceHash, ...original } = stored;
  await releaseReservation(tx, UNACCEPTED + stored.mediaId);
  const row = await tx
    .insertInto("media")
    .values({ ...media, ownerId, id: stored.mediaId, sourceHash })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx
    .insertInto("mediaOriginals")
    .values({ ...original, expectedBytes: expectedBytesOf(stored) })
    .execute();
  await queueProcessing(platform, tx, row);
  return row.id;
}
