import { mkdirSync } from "node:fs";
import { mkdir, mkdtemp, open, readdir, rename, rm, stat, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorCode } from "../errors.ts";
import type { Storage } from "./storage.ts";

/** Longer than any work lasts, because other processes may share the folder. */
const STALE_SCRATCH_MS = 24 * 60 * 60 * 1000;

export async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, "r");
  await handle.sync().finally(() => handle.close());
}

async function* keysUnder(root: string, prefix = ""): AsyncIterable<string> {
  const entries = await readdir(join(root, prefix), { withFileTypes: true }).catch((error) => {
    if (errorCode(error) === "ENOENT") return [];
    throw error;
  });
  for (const entry of entries) {
    if (entry.isDirectory()) yield* keysUnder(root, `${prefix}${entry.name}/`);
    else yield prefix + entry.name;
  }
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
    list: () => keysUnder(root),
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
