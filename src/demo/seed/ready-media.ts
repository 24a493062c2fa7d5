// Media that the demo makes itself, already fit to serve. It skips processing.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Insertable } from "kysely";
import { type MadeFile, makePlaceholder, storeFiles } from "../../server/modules/media/index.ts";
import { transact } from "../../server/platform/database/index.ts";
import type { Tables } from "../../server/platform/database/tables.ts";
import { type Platform, within } from "../../server/platform/platform.ts";

const VIDEO = { name: "video.mp4", role: "rendition" } as const;
const PHOTO = { name: "photo.jpg", role: "variant" } as const;
const SOUND = { name: "sound.m4a", role: "sound" } as const;
const POSTER = { name: "poster.jpg", role: "poster" } as const;

interface Picture {
  ownerId: number;
  /** A JPEG. */
  poster: Buffer;
  width: number;
  height: number;
}

/** Adds ready media, with `write` making each of its files, and returns its id. */
function addReady(
  platform: Platform,
  media: Insertable<Tables["media"]>,
  files: MadeFile[],
  write: (path: string) => Promise<void>,
): Promise<number> {
  return platform.storage.withScratch(async (folder) => {
    for (const { name } of files) await write(join(folder, name));
    return transact(platform.db, async (tx) => {
      const { id } = await tx
        .insertInto("media")
        .values({ ...media, status: "ready" })
        .returning("id")
        .executeTakeFirstOrThrow();
      const stored = await storeFiles(platform, id, folder, files);
      await tx.insertInto("mediaFiles").values(stored).execute();
      return id;
    });
  });
}

export async function addReadyPhoto(platform: Platform, { poster, ...photo }: Picture): Promise<number> {
  const media = { ...photo, kind: "image", placeholder: await makePlaceholder(poster) } as const;
  const variant = { ...PHOTO, width: photo.width, height: photo.height };
  return addReady(platform, media, [POSTER, variant], (path) => writeFile(path, poster));
}

/** `write` must make an AAC faststart M4A at the path that it is given. */
export function addReadyAudio(
  platform: Platform,
  audio: { ownerId: number; durationSeconds: number; waveform: number[] },
  write: (path: string) => Promise<void>,
): Promise<number> {
  return addReady(platform, { ...audio, kind: "audio" }, [SOUND], write);
}

/** Adds a ready video by its poster alone, and returns its id. Players wait for `supplyReadyVideo`. */
export async function addReadyVideo(
  platform: Platform,
  { poster, ...video }: Picture & { durationSeconds: number },
): Promise<number> {
  const media = { ...video, kind: "video", placeholder: await makePlaceholder(poster) } as const;
  return transact(platform.db, async (tx) => {
    const mediaId = await addReady(within(platform, tx), media, [POSTER], (path) => writeFile(path, poster));
    const awaited = { ...VIDEO, mediaId, width: video.width, height: video.height };
    await tx.insertInto("mediaFiles").values(awaited).execute();
    return mediaId;
  });
}

/** `write` must make an H.264 and AAC faststart MP4 at the path that it is given. */
export async function supplyReadyVideo(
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
