// A visitor may remove a sample file as a moderator, and then nothing new can be made with it.
import { isWithheld } from "../../server/modules/media/index.ts";
import type { Db } from "../../server/platform/database/index.ts";
import { errorCode } from "../../server/platform/errors.ts";

/** At a start, so that they are drawn again as new uploads. */
export async function forgetRemovedFiles(db: Db): Promise<void> {
  await db
    .deleteFrom("demoClips")
    .where((eb) => isWithheld(eb.ref("demoClips.mediaId")))
    .execute();
}

/** A renewal that needs such a file waits for the next start, and is no failed job. */
export async function unlessFileRemoved(renewal: Promise<void>): Promise<void> {
  try {
    await renewal;
  } catch (error) {
    if (errorCode(error) !== "media_removed") throw error;
  }
}
