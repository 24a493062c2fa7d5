import type { Readable } from "node:stream";

export interface ByteRange {
  start: number;
  /** Inclusive, as in HTTP. */
  end: number;
}

/** Starts the keys of files that can be made again, which backups leave out. */
export const DISPOSABLE = "cache/";

export interface StoredFile {
  key: string;
  type: string;
  cacheControl: string;
}

export interface Scratch {
  /** Lends an empty local folder, and removes it afterwards. */
  withScratch<T>(use: (folder: string) => Promise<T>): Promise<T>;
  /** Removes the scratch folders that a killed process left behind. */
  sweepScratch(): Promise<void>;
  /** The room left on the disk that holds the data folder. */
  freeBytes(): Promise<number>;
}

/** Where files last. Keys look like `media/12/poster.jpg` and never come from a user. */
export interface Storage extends Scratch {
  /** Moves a file from a scratch folder into storage. It is safely there, whole, when this returns. */
  put(key: string, scratchFile: string): Promise<void>;
  /** The size in bytes, or null if there is no such file. */
  size(key: string): Promise<number | null>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Lends a path to the file, for programs that can't read a stream. */
  withFile<T>(key: string, use: (path: string) => Promise<T>): Promise<T>;
  /** Every key, in no order. */
  list(): AsyncIterable<string>;
  /** Removes a file, or everything under a prefix. */
  remove(keyOrPrefix: string): Promise<void>;
  /** Only where browsers can fetch a file without the site. */
  links?: {
    origin: string;
    /** An address that opens this one file to whoever has it, for a few minutes. */
    sign(file: StoredFile): Promise<string>;
  };
}
