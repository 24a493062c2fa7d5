// Where the site keeps the backups that it makes itself.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { DataFolder } from "../data-folder.ts";
import type { Settings } from "../settings.ts";
import { Bucket } from "../storage/bucket.ts";
import { filesIn } from "../storage/disk.ts";
import type { Storage } from "../storage/index.ts";
import { writeWhole } from "./archive.ts";
import { backupBucketSettings, bucketShelf } from "./bucket-shelf.ts";
import type { Chunks } from "./encryption.ts";

export interface Shelf extends Pick<Storage, "list" | "size" | "read" | "remove"> {
  place: "folder" | "bucket";
  /** Nothing has this name until all of it is there. */
  write(name: string, chunks: Chunks): Promise<void>;
}

/** Beside the stored files and not among them, so that no backup holds another. */
export const backupsIn = ({ path }: DataFolder) => join(path, "backups");

export function folderShelf(folder: DataFolder): Shelf {
  const root = backupsIn(folder);
  return {
    ...filesIn(root),
    place: "folder",
    async write(name, chunks) {
      await mkdir(root, { recursive: true, mode: 0o700 });
      await writeWhole(join(root, name), chunks);
    },
  };
}

/**
 * Null for a site whose media is in a bucket, until its backups have one too. Its processes may share no disk,
 * and that disk need not hold all the media.
 */
export function placeOfBackups({ BACKUP_S3_BUCKET, S3_BUCKET }: Settings): Shelf["place"] | null {
  if (BACKUP_S3_BUCKET) return "bucket";
  return S3_BUCKET ? null : "folder";
}

export function openShelf(site: { settings: Settings; folder: DataFolder; storage: Storage }): Shelf | null {
  const place = placeOfBackups(site.settings);
  if (place === "bucket") return bucketShelf(new Bucket(backupBucketSettings(site.settings)), site.storage);
  return place && folderShelf(site.folder);
}
