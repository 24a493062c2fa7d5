// Where the bytes of an unfinished upload wait.
import { mkdirSync } from "node:fs";
import { constants, copyFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { FileStore } from "@tus/file-store";
import type { DataStore } from "@tus/server";
import type { Platform } from "../../../platform/platform.ts";
import { inPieces } from "./pieces.ts";

export interface Holding {
  /** What the tus library writes to. */
  openStore(): DataStore;
  /** Writes all that has arrived to `path`. */
  copyTo(id: string, path: string): Promise<void>;
  remove(id: string): Promise<void>;
}

/**
 * One growing file. It needs no lock between processes: every write goes to the offset that it names, so
 * two that both hear a resumed upload write the same bytes to the same places.
 */
function onDisk({ folder }: Platform): Holding {
  const directory = join(folder.path, "uploads");
  return {
    openStore() {
      mkdirSync(directory, { recursive: true, mode: 0o700 });
      return new FileStore({ directory });
    },
    copyTo: (id, path) => copyFile(join(directory, id), path, constants.COPYFILE_FICLONE),
    async remove(id) {
      for (const name of [id, `${id}.json`]) await rm(join(directory, name), { force: true });
    },
  };
}

export const holdingOf = (platform: Platform): Holding =>
  platform.settings.S3_BUCKET ? inPieces(platform) : onDisk(platform);
