// An unfinished upload on a site that shares no disk. Each request's bytes become one stored piece, and the
// upload's row lists them. That row is the lock between machines: a piece counts only if the upload still
// stands where the piece begins, so of two requests for one offset exactly one is kept. No machine ever waits
// for another, which may have died.
import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { DataStore, ERRORS, Upload } from "@tus/server";
import { sql } from "kysely";
import { t } from "../../../../contract/words.ts";
import type { Platform } from "../../../platform/platform.ts";

const MAX_PIECES = 2_000;
const tooManyPieces = () => ({
  status_code: 400,
  body: t(
    "An upload can come in {maxPieces, plural, one {{maxPieces} part} other {{maxPieces} parts}} at most. Start again with larger ones.",
    { maxPieces: MAX_PIECES },
  ),
});

const folderKey = (id: string) => `uploads/${id}`;

async function loadProgress({ db }: Platform, id: string) {
  const row = await db
    .selectFrom("uploads")
    .select(["bytes", "receivedBytes", "pieces", "metadata"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) throw ERRORS.FILE_NOT_FOUND;
  return row;
}

class PieceStore extends DataStore {
  readonly #platform: Platform;

  constructor(platform: Platform) {
    super();
    this.#platform = platform;
  }

  override async create(upload: Upload): Promise<Upload> {
    const metadata = upload.metadata ? JSON.stringify(upload.metadata) : null;
    await this.#platform.db.updateTable("uploads").set({ metadata }).where("id", "=", upload.id).execute();
    return upload;
  }

  override async getUpload(id: string): Promise<Upload> {
    const { bytes, receivedBytes, metadata } = await loadProgress(this.#platform, id);
    return new Upload({
      id,
      size: bytes,
      offset: receivedBytes,
      metadata: metadata ? JSON.parse(metadata) : undefined,
    });
  }

  override async write(stream: Readable, id: string, offset: number): Promise<number> {
    const { pieces } = await loadProgress(this.#platform, id);
    if (pieces.length >= MAX_PIECES) throw tooManyPieces();
    return this.#platform.storage.withScratch(async (folder) => {
      const path = join(folder, "piece");
      await pipeline(stream, createWriteStream(path)).catch((error) => {
        // What came before a dropped connection is still good. Only a fault of the disk spoils it.
        if (error.syscall) throw error;
      });
      const { size } = await stat(path);
      if (size > 0) await this.#keep(id, offset, path, size);
      return offset + size;
    });
  }

  async #keep(id: string, offset: number, path: string, size: number): Promise<void> {
    const { db, storage } = this.#platform;
    const key = `${folderKey(id)}/${randomUUID()}`;
    await storage.put(key, path);
    const { numUpdatedRows } = await db
      .updateTable("uploads")
      .set({ receivedBytes: offset + size, pieces: sql`array_append(pieces, ${key})` })
      .where((eb) => eb.and({ id, receivedBytes: offset }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) return;
    await storage.remove(key);
    throw ERRORS.INVALID_OFFSET;
  }
}

export function inPieces(platform: Platform) {
  const { storage } = platform;
  async function* bytesOf(id: string) {
    for (const key of (await loadProgress(platform, id)).pieces) yield* await storage.read(key);
  }
  return {
    openStore: () => new PieceStore(platform),
    copyTo: (id: string, path: string) => pipeline(bytesOf(id), createWriteStream(path)),
    remove: (id: string) => storage.remove(folderKey(id)),
  };
}
