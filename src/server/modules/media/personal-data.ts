import { sql } from "kysely";
import { t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import { fileKey, originalKey } from "./files.ts";
import { isReported, outlivesOwner } from "./grants.ts";
import { discardUploadJob, removeManyJob } from "./removal.ts";
import { isWithheld } from "./withholding.ts";

const UPLOADS_PER_JOB = 50;

/** A query of the ids of someone's uploads. Whatever points at one must let go before they are erased. */
export const uploadsOf = (db: Db, userId: number) =>
  db.selectFrom("media").select("media.id").where("ownerId", "=", userId);

/** The largest copy of each kind, and the captions in every language. */
function bestFiles(db: Db, mediaId: number) {
  return db
    .selectFrom("mediaFiles")
    .distinctOn(["role", "language"])
    .select("name")
    .where("mediaId", "=", mediaId)
    .where("bytes", "is not", null)
    .where("role", "<>", "superseded")
    .orderBy(sql`role, language, width desc`)
    .execute();
}

export const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    uploads: sql`
      select id, kind, status, width, height, duration_seconds, alt_text, created_at, edit
      from media left join media_edits on media_id = id where owner_id = ${userId} order by id`,
  }),

  async *exportFiles(db, userId) {
    const served = uploadsOf(db, userId).where((eb) => eb.not(isWithheld()));
    for (const { id } of await served.orderBy("id").execute()) {
      yield { key: originalKey(id), path: `media/${id}/original` };
      for (const { name } of await bestFiles(db, id))
        yield { key: fileKey(id, name), path: `media/${id}/${name}` };
    }
  },

  async consequences(db, userId) {
    const uploads = await countRows(db, sql`media where owner_id = ${userId}`);
    return uploads
      ? [
          t(
            "The files of {uploads, plural, one {your upload} other {your # uploads}} are removed from the server.",
            { uploads },
          ),
        ]
      : [];
  },

  async erase(tx, userId) {
    await tx.deleteFrom("reservations").where("ownerId", "=", userId).execute();
    const uploads = await tx.deleteFrom("uploads").where("ownerId", "=", userId).returning("id").execute();
    for (const { id } of uploads) await discardUploadJob.queue(tx, { uploadId: id });
    const media = await tx
      .deleteFrom("media")
      .where("ownerId", "=", userId)
      .where((eb) => eb.not(eb.or([isReported(eb), outlivesOwner(eb)])))
      .returning("id")
      .execute();
    // What a report keeps is from now on served to moderators alone. A removal's deadline still stands.
    await tx
      .deleteFrom("mediaGrants")
      .where("mediaId", "in", uploadsOf(tx, userId))
      .where("audience", "<>", "moderators")
      .where("eraseAt", "is", null)
      .where("outlivesOwner", "=", false)
      .execute();
    // Behind other quick work, so that a large account holds up no battle's deadline.
    while (media.length > 0) {
      const mediaIds = media.splice(0, UPLOADS_PER_JOB).map(({ id }) => id);
      await removeManyJob.queue(tx, { mediaIds }, { priority: 1 });
    }
  },
};
