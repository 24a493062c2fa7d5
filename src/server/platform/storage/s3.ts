import { createReadStream, createWriteStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type Bucket, type BucketError, UPLOAD_OPTIONS } from "./bucket.ts";
import type { ByteRange, Scratch, Storage } from "./storage.ts";

/** A player goes on using the link that it was given, so that must outlast a clip. */
const LINK_SECONDS = 15 * 60;
/** Links made within one such span are the same, so that a browser can reuse what it has fetched. */
const LINK_STEP_MS = 60_000;

async function* keysUnder(bucket: Bucket, Prefix: string): AsyncIterable<string> {
  let ContinuationToken: string | undefined;
  do {
    const page = await bucket.call((s3, at) => s3.listObjectsV2({ ...at, Prefix, ContinuationToken }));
    // Some services list their folders too.
    for (const { Key } of page.Contents ?? []) if (Key && !Key.endsWith("/")) yield Key;
    ContinuationToken = page.NextContinuationToken;
  } while (ContinuationToken);
}

function unlessAbsent(error: BucketError): null {
  if (error.status === 404) return null;
  throw error;
}

export function createS3Storage(bucket: Bucket, scratch: Scratch): Storage {
  async function read(key: string, range?: ByteRange): Promise<Readable> {
    const Range = range && `bytes=${range.start}-${range.end}`;
    const { Body } = await bucket.call((s3, at) => s3.getObject({ ...at, Key: key, Range }));
    return Body as Readable;
  }

  return {
    ...scratch,
    read,
    async put(key, scratchFile) {
      const { size } = await stat(scratchFile);
      await bucket.call((s3, at) => {
        const Body = createReadStream(scratchFile);
        return s3.putObject({ ...at, Key: key, Body, ContentLength: size }, UPLOAD_OPTIONS).catch((error) => {
          // Not on success: the reply can beat the stream's end, and a request that never ends keeps its socket.
          Body.destroy();
          throw error;
        });
      });
      await rm(scratchFile);
    },
    async size(key) {
      const head = await bucket.call((s3, at) => s3.headObject({ ...at, Key: key })).catch(unlessAbsent);
      return head?.ContentLength ?? null;
    },
    withFile: (key, use) =>
      scratch.withScratch(async (folder) => {
        const path = join(folder, basename(key));
        await pipeline(await read(key), createWriteStream(path));
        return use(path);
      }),
    list: () => keysUnder(bucket, ""),
    async remove(keyOrPrefix) {
      const keys: string[] = [];
      for await (const key of keysUnder(bucket, `${keyOrPrefix}/`)) keys.push(key);
      for (const Key of [...keys, keyOrPrefix])
        await bucket.call((s3, at) => s3.deleteObject({ ...at, Key })).catch(unlessAbsent);
    },
    links: {
      origin: bucket.publicEndpoint,
      sign({ key, type, cacheControl }) {
        const signingDate = new Date(Date.now() - (Date.now() % LINK_STEP_MS));
        const object = { Key: key, ResponseContentType: type, ResponseCacheControl: cacheControl };
        return bucket.link(object, { signingDate, expiresIn: LINK_SECONDS });
      },
    },
  };
}
