import type { Db } from "../../platform/database/index.ts";
import { playsDraft } from "./drafts.ts";
import { fileKey, originalKey } from "./files.ts";

/**
 * The keys of the files that a backup must hold. An original counts only while no more than a draft has been made from it.
 * A backup migrates nothing, so this reads only what every release has.
 */
export async function neededFiles(db: Db): Promise<string[]> {
  const served = await db
    .selectFrom("mediaFiles")
    .select(["mediaId", "name"])
    .where("bytes", "is not", null)
    .execute();
  const waiting = await db
    .selectFrom("media")
    .innerJoin("mediaOriginals", "mediaId", "id")
    .select("id")
    .where((eb) => eb.or([eb("status", "=", "processing"), playsDraft]))
    .execute();
  return [
    ...served.map(({ mediaId, name }) => fileKey(mediaId, name)),
    ...waiting.map(({ id }) => originalKey(id)),
  ];
}
