// The names and places of an upload's files.

import { randomBytes } from "node:crypto";
import { stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { afterCommit, type Db } from "../../platform/database/index.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { FileRole, FileRow } from "./tables.ts";

const TYPES: Record<string, string> = {
  ".mp4": "video/mp4",
  ".m4a": "audio/mp4",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".vtt": "text/vtt; charset=utf-8",
};

export const typeOf = (name: string) => TYPES[extname(name)] ?? "application/octet-stream";
export const folderKey = (mediaId: number) => `media/${mediaId}`;
export const fileKey = (mediaId: number, name: string) => `${folderKey(mediaId)}/${name}`;
export const originalKey = (mediaId: number) => fileKey(mediaId, "original");
export const fileUrl = (mediaId: number, name: string) => `/api/media/${mediaId}/files/${name}`;

/** The upload that a file's address belongs to, or null if it is not such an address. */
export function mediaIdIn(url: string): number | null {
  const id = url.match(/^(?:https?:\/\/[^/]+)?\/api\/media\/([1-9]\d{0,8})\/files\//)?.[1];
  return id ? Number(id) : null;
}

/** For a file that can be replaced: browsers keep what they fetched under the old name. */
export const freshName = (stem: string, extension: string) =>
  `${stem}-${randomBytes(4).toString("hex")}.${extension}`;

/** A file in a scratch folder that is fit to serve. */
export interface MadeFile {
  name: string;
  role: FileRole;
  width?: number;
  height?: number;
  language?: string;
  isAutomatic?: boolean;
  words?: string;
}

/** Moves files into storage. Nothing serves them until the rows that this returns are inserted. */
export async function storeFiles({ storage }: Platform, mediaId: number, folder: string, files: MadeFile[]) {
  const rows = [];
  for (const file of files) {
    const path = join(folder, file.name);
    const { size } = await stat(path);
    await storage.put(fileKey(mediaId, file.name), path);
    rows.push({ ...file, mediaId, bytes: size });
  }
  return rows;
}

/** Stops serving the poster, a superseded draft or one language's captions, and removes the file once `tx` commits. */
export async function retireFile(
  { storage, log }: Platform,
  tx: Db,
  which: Pick<FileRow, "mediaId" | "role"> & { language?: string },
): Promise<void> {
  const retired = await tx
    .deleteFrom("mediaFiles")
    .where((eb) => eb.and(which))
    .returning("name")
    .executeTakeFirst();
  if (!retired) return;
  afterCommit(tx, () => {
    storage
      .remove(fileKey(which.mediaId, retired.name))
      .catch((err) => log.warn({ err }, "could not remove a file"));
  });
}

/** Someone has asked for a file that has a row but no bytes yet. Whoever added the row may now make it. */
export const pendingFileRequested = defineEvent<{ mediaId: number }>("pending file requested");
