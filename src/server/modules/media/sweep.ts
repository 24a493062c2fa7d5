// The hourly removal of what nobody needs.
import { MEDIA_LIMITS } from "../../../contract/media.ts";
import { now, secondsFromNow, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { playsDraft } from "./drafts.ts";
import { eraseWithheld, selectErasable } from "./erasure.ts";
import { retireFile } from "./files.ts";
import { discardUnaccepted, unacceptedIn } from "./intake/accept.ts";
import { discardUpload } from "./intake/uploads.ts";
import { dropOriginal } from "./processing/source.ts";
import { deleteUnused, selectUnused } from "./removal.ts";
import { releaseReservation } from "./room.ts";

const graceStart = secondsFromNow(-MEDIA_LIMITS.keptHours * 60 * 60);

export async function sweepMedia(platform: Platform, signal: AbortSignal): Promise<void> {
  const { db } = platform;
  async function sweep<Id>(
    query: { execute(): Promise<{ id: Id }[]> },
    remove: (id: Id) => Promise<unknown>,
  ) {
    for (const { id } of await query.execute()) {
      if (!signal.aborted) await remove(id);
    }
  }

  const lapsed = db.selectFrom("reservations").select("use as id").where("expiresAt", "<=", now);
  await sweep(lapsed, (use) => {
    const mediaId = unacceptedIn(use);
    return mediaId ? discardUnaccepted(platform, mediaId) : releaseReservation(db, use);
  });

  const uploads = db.selectFrom("uploads").select("id").where("createdAt", "<", graceStart);
  await sweep(uploads, (id) => discardUpload(platform, id));

  const unused = selectUnused(db, graceStart).where("createdAt", "<", graceStart);
  await sweep(unused, (id) => deleteUnused(platform, id, graceStart));

  await sweep(selectErasable(db), (id) => eraseWithheld(platform, id));

  const withSpentOriginal = db
    .selectFrom("media")
    .innerJoin("mediaOriginals", "mediaId", "id")
    .select("id")
    .where("status", "=", "ready")
    .where((eb) => eb.not(playsDraft))
    .where("createdAt", "<", graceStart);
  await sweep(withSpentOriginal, async (id) => {
    await transact(db, (tx) => retireFile(platform, tx, { mediaId: id, role: "superseded" }));
    await dropOriginal(platform, id);
  });
}
