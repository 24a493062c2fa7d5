// Deletes the files of what a moderator removed, once the time for appeal is over. The upload's row stays,
// for whatever points at it.
import { sql } from "kysely";
import { type Db, now, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { grantsLastingPast, setGrant } from "./grants.ts";
import { removeFilesJob } from "./removal.ts";

const isDue = sql<boolean>`coalesce(erase_at <= ${now}, false)`;

/** The uploads that are withheld, by no grant that still asks for their files to be kept. */
export const selectErasable = (db: Db) =>
  db
    .selectFrom("media")
    .select("id")
    .where("id", "in", db.selectFrom("mediaGrants").select("mediaId").where("eraseAt", "<=", now))
    .where((eb) => {
      const withholding = grantsLastingPast(eb, now).where("audience", "=", "withheld");
      return eb.and([eb.exists(withholding), eb.not(eb.exists(withholding.where(eb.not(isDue))))]);
    });

export function eraseWithheld({ db }: Platform, mediaId: number): Promise<void> {
  return transact(db, async (tx) => {
    // Waits for an appeal that has just been made, so that its grant is seen.
    await tx.selectFrom("media").select("id").where("id", "=", mediaId).forUpdate().execute();
    if (!(await selectErasable(tx).where("id", "=", mediaId).executeTakeFirst())) return;
    // For good, because there is nothing left to show if the removal is reversed.
    await setGrant(tx, `erased:${mediaId}`, { mediaIds: [mediaId], audience: "withheld" });
    await tx
      .updateTable("media")
      .set({
        status: "failed",
        failure: { code: "withheld" },
        error: null,
        placeholder: null,
        waveform: null,
        altText: "",
      })
      .where("id", "=", mediaId)
      .execute();
    await tx.deleteFrom("mediaFiles").where("mediaId", "=", mediaId).execute();
    await tx.deleteFrom("mediaOriginals").where("mediaId", "=", mediaId).execute();
    await tx.deleteFrom("mediaEdits").where("mediaId", "=", mediaId).execute();
    await removeFilesJob.queue(tx, { mediaId });
  });
}
