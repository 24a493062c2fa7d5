// The life of a resumable upload: from its row to its media.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { MAX_UPLOAD_BYTES, MEDIA_LIMITS } from "../../../../contract/media.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import { conflict, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { emptyFile, UnfitFile } from "../convert/faults.ts";
import { assertDiskRoom, assertQuota, reclaimRoom } from "../room.ts";
import type { UploadRow } from "../tables.ts";
import { acceptFile, inspectFile, withStored } from "./accept.ts";
import { tooLarge } from "./form.ts";
import { holdingOf } from "./holding.ts";
import { wasRecordedHere } from "./tickets.ts";

export function findUpload(db: Db, ownerId: number, id: string): Promise<UploadRow> {
  return db
    .selectFrom("uploads")
    .selectAll()
    .where((eb) => eb.and({ id, ownerId }))
    .$if(db.isTransaction, (query) => query.forUpdate())
    .executeTakeFirstOrThrow(() => notFound(msg("That upload doesn't exist.")));
}

export const listUnfinished = (db: Db, ownerId: number) =>
  db
    .selectFrom("uploads")
    .select(["id", "bytes", "createdAt"])
    .where("ownerId", "=", ownerId)
    .where("mediaId", "is", null)
    .orderBy("createdAt")
    .execute();

/** Sets room aside for an upload, and returns its id. */
export async function reserveUpload(
  platform: Platform,
  upload: Pick<UploadRow, "ownerId" | "bytes" | "isForEditing" | "ticketAt">,
): Promise<string> {
  const { ownerId, bytes } = upload;
  if (bytes === 0) throw emptyFile();
  if (bytes > MAX_UPLOAD_BYTES) throw tooLarge();
  await assertDiskRoom(platform, bytes);
  await reclaimRoom(platform, ownerId, bytes);
  return transact(platform.db, async (tx) => {
    await assertQuota(platform, tx, ownerId, bytes);
    const unfinished = await listUnfinished(tx, ownerId);
    if (unfinished.length >= MEDIA_LIMITS.unfinishedUploads) {
      const message = msg(
        "You have {count, plural, one {# unfinished upload} other {# unfinished uploads}}. Finish or cancel one first.",
        {
          count: unfinished.length,
        },
      );
      throw conflict("too_many_uploads", message);
    }
    const id = randomUUID();
    await tx
      .insertInto("uploads")
      .values({ ...upload, id })
      .execute();
    return id;
  });
}

export async function discardUpload(platform: Platform, id: string): Promise<void> {
  await holdingOf(platform).remove(id);
  await platform.db.deleteFrom("uploads").where("id", "=", id).execute();
}

async function acceptUpload(platform: Platform, upload: UploadRow, folder: string): Promise<number> {
  const { id, ownerId, isForEditing } = upload;
  // A copy, so that a crash before the commit loses nothing and a straggling PATCH can't alter it.
  const path = join(folder, "upload");
  await holdingOf(platform).copyTo(id, path);
  const { media, ...arrival } = await inspectFile(path);
  const isOneTake = media.kind === "video" && wasRecordedHere(upload, media.durationSeconds);
  return withStored(platform, { ...arrival, media: { ...media, isForEditing, isOneTake } }, (stored) =>
    transact(platform.db, async (tx) => {
      // Its own bytes are counted already, but what earlier uploads grew into may have filled the quota since.
      await assertQuota(platform, tx, ownerId, 0);
      const locked = await findUpload(tx, ownerId, id);
      const mediaId = locked.mediaId ?? (await acceptFile(platform, tx, ownerId, stored));
      await tx.updateTable("uploads").set({ mediaId }).where("id", "=", id).execute();
      return mediaId;
    }),
  );
}

/** Turns a complete upload into media, once, however many requests and processes try. */
export async function finishUpload(platform: Platform, upload: UploadRow): Promise<number> {
  try {
    const mediaId = await platform.storage.withScratch((folder) => acceptUpload(platform, upload, folder));
    await holdingOf(platform).remove(upload.id);
    return mediaId;
  } catch (error) {
    const { mediaId } = await findUpload(platform.db, upload.ownerId, upload.id);
    if (mediaId) return mediaId;
    // A probe that ran out of time may only have met a busy machine, and HEAD will try it again.
    if (error instanceof UnfitFile && error.code !== "too_slow") await discardUpload(platform, upload.id);
    throw error;
  }
}
