import type { DataFolder } from "../data-folder.ts";
import type { Settings } from "../settings.ts";
import { Bucket } from "./bucket.ts";
import { createDiskStorage } from "./disk.ts";
import { createS3Storage } from "./s3.ts";
import { createScratch } from "./scratch.ts";
import type { Storage } from "./storage.ts";

export { BucketError, checkBucket } from "./bucket.ts";
export { type FileSource, hotFiles } from "./hot-files.ts";
export { type ByteRange, DISPOSABLE, type Storage, type StoredFile } from "./storage.ts";

export function openStorage({ folder, settings }: { folder: DataFolder; settings: Settings }): Storage {
  const scratch = createScratch(folder.path);
  if (settings.S3_BUCKET) return createS3Storage(new Bucket(settings), scratch);
  return createDiskStorage(folder.path, scratch);
}
