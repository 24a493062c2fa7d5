// Backups in a bucket of their own. They go up in parts as they are made, so they need no room on the disk.
import type { Settings } from "../settings.ts";
import { type Bucket, UPLOAD_OPTIONS } from "../storage/bucket.ts";
import { createS3Storage } from "../storage/s3.ts";
import type { Scratch } from "../storage/storage.ts";
import type { Chunks } from "./encryption.ts";
import type { Shelf } from "./shelf.ts";

/** S3 takes 10,000 parts, which makes 625 GB. Some services want all but the last to be of one size. */
const PART_BYTES = 64 * 1024 * 1024;

/** The backup bucket's settings, under the names that `Bucket` reads. */
export const backupBucketSettings = (settings: Settings): Settings => ({
  ...settings,
  S3_ENDPOINT: settings.BACKUP_S3_ENDPOINT,
  S3_PUBLIC_ENDPOINT: undefined,
  S3_BUCKET: settings.BACKUP_S3_BUCKET,
  S3_REGION: settings.BACKUP_S3_REGION,
  S3_ACCESS_KEY_ID: settings.BACKUP_S3_ACCESS_KEY_ID,
  S3_SECRET_ACCESS_KEY: settings.BACKUP_S3_SECRET_ACCESS_KEY,
});

/** One buffer serves every part, so each must be sent before the next is asked for. */
async function* inParts(chunks: Chunks): AsyncIterable<Buffer> {
  const part = Buffer.allocUnsafe(PART_BYTES);
  let filled = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const piece = chunk.subarray(at, at + PART_BYTES - filled);
      part.set(piece, filled);
      at += piece.length;
      filled = (filled + piece.length) % PART_BYTES;
      if (filled === 0) yield part;
    }
  }
  if (filled > 0) yield part.subarray(0, filled);
}

/** Their parts are in no listing, but are charged for until this is done. */
async function abortUnfinished(bucket: Bucket): Promise<void> {
  const { Uploads = [] } = await bucket.call((s3, at) => s3.listMultipartUploads(at));
  for (const { Key, UploadId } of Uploads)
    await bucket.call((s3, at) => s3.abortMultipartUpload({ ...at, Key, UploadId }));
}

async function upload(bucket: Bucket, Key: string, chunks: Chunks): Promise<void> {
  await abortUnfinished(bucket);
  const { UploadId } = await bucket.call((s3, at) => s3.createMultipartUpload({ ...at, Key }));
  const Parts: { PartNumber: number; ETag?: string }[] = [];
  try {
    for await (const Body of inParts(chunks)) {
      const part = { Key, UploadId, PartNumber: Parts.length + 1, Body };
      const { ETag } = await bucket.call((s3, at) => s3.uploadPart({ ...at, ...part }, UPLOAD_OPTIONS));
      Parts.push({ PartNumber: part.PartNumber, ETag });
    }
    const whole = { Key, UploadId, MultipartUpload: { Parts } };
    await bucket.call((s3, at) => s3.completeMultipartUpload({ ...at, ...whole }, UPLOAD_OPTIONS));
  } catch (error) {
    // If this fails too, the next backup does it.
    await abortUnfinished(bucket).catch(() => {});
    throw error;
  }
}

export function bucketShelf(bucket: Bucket, scratch: Scratch): Shelf {
  const { list, size, read, remove } = createS3Storage(bucket, scratch);
  return { place: "bucket", list, size, read, remove, write: (name, chunks) => upload(bucket, name, chunks) };
}
