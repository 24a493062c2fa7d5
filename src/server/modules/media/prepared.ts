// Videos that the site makes itself, already fit to serve. They skip processing.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Platform } from "../../platform/platform.ts";
import { fileKey, POSTER, VIDEO } from "./files.ts";

interface PreparedVideo {
  ownerId: number;
  /** A JPEG. */
  poster: Buffer;
  width: number;
  height: number;
  durationSeconds: number;
}

/** Adds a ready video by its poster alone, and returns its id. Players wait for `supplyPreparedVideo`. */
export async function addPreparedVideo(
  { db, storage }: Platform,
  { poster, ...video }: PreparedVideo,
): Promise<number> {
  const { id } = await db
    .insertInto("media")
    .values({ ...video, kind: "video", status: "ready" })
    .returning("id")
    .executeTakeFirstOrThrow();
  await storage.withScratch(async (folder) => {
    await writeFile(join(folder, POSTER), poster);
    await storage.put(fileKey(id, POSTER), join(folder, POSTER));
  });
  return id;
}

/** `write` must make an H.264 and AAC faststart MP4 at the path that it is given. */
export async function supplyPreparedVideo(
  { storage }: Platform,
  mediaId: number,
  write: (path: string) => Promise<void>,
) {
  await storage.withScratch(async (folder) => {
    await write(join(folder, VIDEO));
    await storage.put(fileKey(mediaId, VIDEO), join(folder, VIDEO));
  });
}
