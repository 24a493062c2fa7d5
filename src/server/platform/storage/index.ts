import type { DataFolder } from "../data-folder.ts";
import { createDiskStorage } from "./disk.ts";
import type { Storage } from "./storage.ts";

export type { ByteRange, Storage } from "./storage.ts";

export function openStorage({ folder }: { folder: DataFolder }): Storage {
  return createDiskStorage(folder.path);
}
