import { mkdirSync } from "node:fs";
import { mkdir, mkdtemp, open, readdir, rename, rm, stat, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";

export interface ByteRange {
  start: number;
  /** Inclusive, as in HTTP. */
  end: number;
}

/** Where files last. Keys look like `media/12/poster.jpg` and never come from a user. */
export interface Storage {
  /** Moves a file from a scratch folder into storage. It is on disk, whole, when this returns. */
  put(key: string, scratchFile: string): Promise<void>;
  /** The size in bytes, or null if there is no such file. */
  size(key: string): Promise<number | null>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Lends a path to the file, for programs that can't read a stream. */
  withFile<T>(key: string, use: (path: string) => Promise<T>): Promise<T>;
  /** Removes a file, or everything under a prefix. */
  remove(keyOrPrefix: string): Promise<void>;
  /** Lends an empty local folder, and removes it afterwards. */
  withScratch<T>(use: (folder: string) => Promise<T>): Promise<T>;
  /** Removes the scratch folders that a killed process left behind. */
  sweepScratch(): Promise<void>;
  /** The room left on the disk that holds the data folder. */
  freeBytes(): Promise<number>;
}

/** Longer than any work lasts, because other processes may share the folder. */
const STALE_SCRATCH_MS = 24 * 60 * 60 * 1000;

async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, "r");
  await handle.sync().finally(() => handle.close());
}

export function createDiskStorage(dataFolder: string): Storage {
  const root = join(dataFolder, "files");
  const scratchRoot = join(dataFolder, "scratch");
  for (const folder of [root, scratchRoot]) mkdirSync(folder, { recursive: true, mode: 0o700 });

  return {
    async put(key, scratchFile) {
      const path = join(root, key);
      await mkdir(dirname(path), { recursive: true });
      await syncToDisk(scratchFile);
      await rename(scratchFile, path);
      await syncToDisk(dirname(path));
    },
    async size(key) {
      const stats = await stat(join(root, key)).catch(() => null);
      return stats?.size ?? null;
    },
    async read(key, range) {
      const handle = await open(join(root, key));
      return handle.createReadStream(range);
    },
    withFile: (key, use) => use(join(root, key)),
    remove: (keyOrPrefix) => rm(join(root, keyOrPrefix), { recursive: true, force: true }),
    async withScratch(use) {
      const folder = await mkdtemp(join(scratchRoot, "work-"));
      try {
        return await use(folder);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
    async sweepScratch() {
      for (const name of await readdir(scratchRoot)) {
        const folder = join(scratchRoot, name);
        const stats = await stat(folder).catch(() => null);
        const isStale = stats && Date.now() - stats.mtimeMs > STALE_SCRATCH_MS;
        if (isStale) await rm(folder, { recursive: true, force: true });
      }
    },
    async freeBytes() {
      const { bavail, bsize } = await statfs(scratchRoot);
      return bavail * bsize;
    },
  };
}
