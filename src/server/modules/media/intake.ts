import type { Media } from "../../../contract/api/media.ts";
import { transact } from "../../platform/database/index.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { originalKey } from "./files.ts";
import { probeVideo } from "./probe.ts";
import { processMediaJob } from "./process.ts";
import { toMedia } from "./views.ts";

/** Takes over a file from a scratch folder as `ownerId`'s upload, and queues its processing. */
export async function acceptFile(
  { db, storage }: Platform,
  ownerId: number,
  scratchFile: string,
): Promise<Media> {
  const probed = await probeVideo(scratchFile);
  if (!probed) throw new Refusal(415, "wrong_type", "That file isn't a video that we can read.");
  return transact(db, async (tx) => {
    const row = await tx
      .insertInto("media")
      .values({ ownerId, kind: "video", durationSeconds: probed.durationSeconds })
      .returningAll()
      .executeTakeFirstOrThrow();
    await storage.put(originalKey(row.id), scratchFile);
    await processMediaJob.queue(tx, { mediaId: row.id });
    return toMedia(row);
  });
}
