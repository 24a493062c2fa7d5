// Videos that the site makes itself, already fit to serve. They skip processing.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { makePlaceholder } from "./convert/stills.ts";
import { storeFiles } from "./files.ts";

const VIDEO = { name: "video.mp4", role: "rendition" } as const;
const POSTER = { name: "poster.jpg", role: "poster" } as const;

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
  platform: Platform,
  { poster, ...video }: PreparedVideo,
): Promise<number> {
  const placeholder = await makePlaceholder(poster);
  return platform.storage.withScratch(async (folder) => {
    await writeFile(join(folder, POSTER.name), poster);
    return transact(platform.db, async (tx) => {
      const { id } = await tx
        .insertInto("media")
        .values({ ...video, placeholder, kind: "video", status: "ready" })
        .returning("id")
        .executeTakeFirstOrThrow();
      const stored = await storeFiles(platform, id, folder, [POSTER]);
      const awaited = { ...VIDEO, mediaId: id, width: video.width, height: video.height };
      await tx
        .insertInto("mediaFiles")
        .values([...stored, awaited])
        .execute();
      return id;
    });
  });
}

/** `write` must make an H.264 and AAC faststart MP4 at the path that it is given. */
export async function supplyPreparedVideo(
  platform: Platform,
  mediaId: number,
  write: (path: string) => Promise<void>,
): Promise<void> {
  await platform.storage.withScratch(async (folder) => {
    await write(join(folder, VIDEO.name));
    const [stored] = await storeFiles(platform, mediaId, folder, [VIDEO]);
    await platform.db
      .updateTable("mediaFiles")
      .set({ bytes: stored?.bytes })
      .where((eb) => eb.and({ mediaId, name: VIDEO.name }))
      .execute();
  });
}
