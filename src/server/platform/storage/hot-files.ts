// Keeps in memory what a crowd is watching, so that the disk or the bucket is read once for all of them.
import { Readable } from "node:stream";
import { msg } from "../../../contract/words.ts";
import type { Caches } from "../caches.ts";
import { WindowCounter } from "../window-counter.ts";
import type { ByteRange, Storage } from "./storage.ts";

/** Files are held in blocks, so that a slow reader keeps no more than one or two from being freed. */
const BLOCK_BYTES = 1024 * 1024;
const MAX_BYTES = 48 * BLOCK_BYTES;
const MAX_FILES = 2_000;
const KEPT_MS = 20_000;
/** A file is hot from this many reads in this many seconds. */
const HOT = { reads: 5, seconds: 2 };

export interface FileSource {
  size: Storage["size"];
  read(key: string, range: ByteRange): Promise<Readable | Buffer>;
}

/** Only for keys whose content never changes. It goes on serving a removed file for a while, so check access first. */
export function hotFiles(storage: Pick<Storage, "size" | "read">, caches: Caches): FileSource {
  const sizes = caches.create<string, number>("static", msg("File sizes"), {
    max: MAX_FILES,
    ttl: KEPT_MS,
    fetchMethod: async (key) => (await storage.size(key)) ?? undefined,
  });
  const blocks = caches.create<string, Buffer, { key: string; start: number }>("static", msg("Media"), {
    maxSize: MAX_BYTES,
    sizeCalculation: (block) => block.length || 1,
    ttl: KEPT_MS,
    ttlAutopurge: true,
    async fetchMethod(_name, _stale, { context: { key, start } }) {
      const end = Math.min(start + BLOCK_BYTES, Number(await size(key))) - 1;
      return Buffer.concat(await (await storage.read(key, { start, end })).toArray());
    },
  });

  const size = async (key: string) => sizes.get(key) ?? (await sizes.fetch(key)) ?? null;

  const reads = new WindowCounter(HOT.seconds);
  const blockOf = (position: number) => position - (position % BLOCK_BYTES);

  /** Nothing is evicted to make room, because a churn of large buffers costs more than reading them. */
  const isHeld = (key: string, position: number, isHot: boolean) =>
    blocks.has(`${key} ${blockOf(position)}`) || (isHot && blocks.calculatedSize + BLOCK_BYTES <= MAX_BYTES);

  /** From the range's start to its end or its block's, whichever comes first. */
  async function readPart(key: string, { start, end }: ByteRange): Promise<Buffer> {
    const first = blockOf(start);
    const block = await blocks.obtain(`${key} ${first}`, { key, start: first });
    return block.subarray(start - first, end + 1 - first);
  }

  async function* partsOf(key: string, range: ByteRange, isHot: boolean) {
    let { start, end } = range;
    for (; start <= end && isHeld(key, start, isHot); start = blockOf(start) + BLOCK_BYTES)
      yield await readPart(key, { start, end });
    if (start <= end) yield* await storage.read(key, { start, end });
  }

  return {
    size,
    async read(key, range) {
      const isHot = reads.add(key) >= HOT.reads;
      if (!isHeld(key, range.start, isHot)) return storage.read(key, range);
      if (blockOf(range.start) === blockOf(range.end)) return readPart(key, range);
      return Readable.from(partsOf(key, range, isHot), { objectMode: false });
    },
  };
}
