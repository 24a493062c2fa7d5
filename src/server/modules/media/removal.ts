// Deleting an upload, and sweeping what nobody needs.
import type { Expression } from "kysely";
import { MEDIA_LIMITS } from "../../../contract/media.ts";
import { type Db, now, secondsFromNow, transact } from "../../platform/database/index.ts";
import { errorCode } from "../../platform/errors.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { folderKey } from "./files.ts";
import { usedAfter } from "./grants.ts";
import { discardUpload } from "./intake/uploads.ts";
import { dropOriginal } from "./processing/source.ts";
import { signalOwner } from "./views.ts";

const FOREIGN_KEY_VIOLATION = "23503";
const graceStart = secondsFromNow(-MEDIA_LIMITS.keptHours * 60 * 60);

/** A job, so that a crash just after the row has gone can't leave its files behind. */
export const removeFilesJob = defineJob<{ mediaId: number }>("media:remove-files");

export const discardUploadJob = defineJob<{ uploadId: string }>("media:discard-upload");

export const removeFiles = ({ storage }: Platform, mediaId: number) => storage.remove(folderKey(mediaId));

const selectUnused = (db: Db, since: Expression<Date>) =>
  db
    .selectFrom("media")
    .select(["id", "ownerId"])
    .where((eb) => eb.not(usedAfter(since)(eb)));

/** Deletes an upload unless something has used it since then, and says whether it did. */
export async function deleteUnused(platform: Platform, mediaId: number, since = now): Promise<boolean> {
  try {
    return await transact(platform.db, async (tx) => {
      // Waits for whoever has just claimed it, so that their grant is seen.
      await tx.selectFrom("media").select("id").where("id", "=", mediaId).forUpdate().execute();
      const media = await selectUnused(tx, since).where("id", "=", mediaId).executeTakeFirst();
      if (!media) return false;
      await tx.deleteFrom("media").where("id", "=", mediaId).execute();
      await removeFilesJob.queue(tx, { mediaId });
      signalOwner(platform, tx, media);
      return true;
    });
  } catch (error) {
    // Another module's row still points at it.
    if (errorCode(error) === FOREIGN_KEY_VIOLATION) return false;
    throw error;
  }
}

export async function sweepMedia(platform: Platform, signal: AbortSignal): Promise<void> {
  const { db } = platform;
  async function sweep(
    query: { execute(): Promise<{ id: number }[]> },
    remove: (id: number) => Promise<unknown>,
  ) {
    for (const { id } of await query.execute()) {
      if (!signal.aborted) await remove(id);
    }
  }

  await db.deleteFrom("reservations").where("expiresAt", "<=", now).execute();

  const uploads = await db.selectFrom("uploads").select("id").where("createdAt", "<", graceStart).execute();
  for (const { id } of uploads) await discardUpload(platform, id);

  const unused = selectUnused(db, graceStart).where("createdAt", "<", graceStart);
  await sweep(unused, (id) => deleteUnused(platform, id, graceStart));

  const withSpentOriginal = db
    .selectFrom("media")
    .innerJoin("mediaOriginals", "mediaId", "id")
    .select("id")
    .where("status", "=", "ready")
    .where("createdAt", "<", graceStart);
  await sweep(withSpentOriginal, (id) => dropOriginal(platform, id));
}
