import { createWriteStream, openAsBlob } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type Bucket, textsIn } from "./bucket.ts";
import type { ByteRange, Scratch, Storage } from "./storage.ts";

/** A player goes on using the link that it was given, so that must outlast a clip. */
const LINK_SECONDS = 15 * 60;
/** Links made within one such span are the same, so that a browser can reuse what it has fetched. */
const LINK_STEP_MS = 60_000;

async function* keysUnder(bucket: Bucket, prefix: string): AsyncIterable<string> {
  let token: string | undefined;
  do {
    const query = { "list-type": "2", prefix, ...(token && { "continuation-token": token }) };
    const page = await (await bucket.ask("GET", "", { query })).text();
    // Some services list their folders too.
    yield* textsIn(page, "Key").filter((key) => !key.endsWith("/"));
    [token] = textsIn(page, "NextContinuationToken");
  } while (token);
}

export function createS3Storage(bucket: Bucket, scratch: Scratch): Storage {
  async function read(key: string, range?: ByteRange): Promise<Readable> {
    const headers = range && { range: `bytes=${range.start}-${range.end}` };
    const { body } = await bucket.ask("GET", key, { headers });
    return body ? Readable.fromWeb(body) : Readable.from([]);
  }

  return {
    ...scratch,
    read,
    async put(key, scratchFile) {
      await (await bucket.ask("PUT", key, { body: await openAsBlob(scratchFile) })).text();
      await rm(scratchFile);
    },
    async size(key) {
      const { ok, headers } = await bucket.ask("HEAD", key);
      return ok ? Number(headers.get("content-length")) : null;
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
      for (const key of [...keys, keyOrPrefix]) await (await bucket.ask("DELETE", key)).text();
    },
    links: {
      origin: bucket.publicEndpoint,
      sign({ key, type, cacheControl }) {
        const signedAt = new Date(Date.now() - (Date.now() % LINK_STEP_MS));
        const headers = { "response-content-type": type, "response-cache-control": cacheControl };
        return bucket.link(key, signedAt, LINK_SECONDS, headers);
      },
    },
  };
}
