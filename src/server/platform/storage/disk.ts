import { mkdirSync } from "node:fs";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorCode } from "../errors.ts";
import type { Scratch, Storage } from "./storage.ts";

/** Each read is a trip to the thread pool. */
const READ_BYTES = 512 * 1024;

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

export function filesIn(root: string): Pick<Storage, "size" | "read" | "list" | "remove"> {
  return {
    async size(key) {
      const stats = await stat(join(root, key)).catch(() => null);
      return stats?.size ?? null;
    },
    async read(key, range) {
      const handle = await open(join(root, key));
      return handle.createReadStream({ ...range, highWaterMark: READ_BYTES });
    },
    list: () => keysUnder(root),
    remove: (keyOrPrefix) => rm(join(root, keyOrPrefix), { recursive: true, force: true }),
  };
}

export function createDiskStorage(dataFolder: string, scratch: Scratch): Storage {
  const root = join(dataFolder, "files");
  mkdirSync(root, { recursive: true, mode: 0o700 });

  return {
    ...scratch,
    ...filesIn(root),
    async put(key, scratchFile) {
      const path = join(root, key);
      await mkdir(dirname(path), { recursive: true });
      await syncToDisk(scratchFile);
      await rename(scratchFile, path);
      await syncToDisk(dirname(path));
    },
    withFile: (key, use) => use(join(root, key)),
  };
}
