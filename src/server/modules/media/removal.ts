// Deleting an upload.
import type { Expression } from "kysely";
import { type Db, now, transact } from "../../platform/database/index.ts";
import { errorCode } from "../../platform/errors.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { folderKey } from "./files.ts";
import { usedAfter } from "./grants.ts";
import { releaseSources } from "./render/sources.ts";
import { signalOwner } from "./views.ts";

const FOREIGN_KEY_VIOLATION = "23503";

/** A job, so that a crash just after the row has gone can't leave its files behind. */
export const removeFilesJob = defineJob<{ mediaId: number }>("media:remove-files");

export const removeManyJob = defineJob<{ mediaIds: number[] }>("media:remove-many");

export const discardUploadJob = defineJob<{ uploadId: string }>("media:discard-upload");

export const removeFiles = ({ storage }: Platform, mediaId: number) => storage.remove(folderKey(mediaId));

export const selectUnused = (db: Db, since: Expression<Date>) =>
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
      await releaseSources(tx, mediaId);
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
