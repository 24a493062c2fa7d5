// Work in progress, on this machine's disk. No other machine ever needs it.
import { mkdirSync } from "node:fs";
import { mkdtemp, readdir, rm, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { isAbandoned, PROCESS_MARK } from "../leftovers.ts";
import type { Scratch } from "./storage.ts";

/** Longer than any work lasts, because other machines may share the folder. */
const STALE_MS = 24 * 60 * 60 * 1000;

export async function freeBytesAt(path: string): Promise<number> {
  const { bavail, bsize } = await statfs(path);
  return bavail * bsize;
}

export function createScratch(dataFolder: string): Scratch {
  const root = join(dataFolder, "scratch");
  mkdirSync(root, { recursive: true, mode: 0o700 });

  return {
    async withScratch(use) {
      const folder = await mkdtemp(join(root, `${PROCESS_MARK}-`));
      try {
        return await use(folder);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
    async sweepScratch() {
      for (const name of await readdir(root)) {
        const folder = join(root, name);
        const stats = await stat(folder).catch(() => null);
        const isStale = stats && Date.now() - stats.mtimeMs > STALE_MS;
        if (isStale || isAbandoned(name)) await rm(folder, { recursive: true, force: true });
      }
    },
    freeBytes: () => freeBytesAt(root),
  };
}
