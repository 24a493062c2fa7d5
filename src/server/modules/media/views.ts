import { buffer } from "node:stream/consumers";
import type { Selectable } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import { anyOf, type Db, Lookup } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import type { Platform } from "../../platform/platform.ts";
import { fileKey, fileUrl, POSTER, VIDEO } from "./files.ts";

export function toMedia(row: Selectable<Tables["media"]>): Media {
  const { id, status, kind, width, height, durationSeconds, error } = row;
  const urlOf = (name: string) => (status === "ready" ? fileUrl(id, name) : null);
  return {
    id,
    status,
    kind,
    width,
    height,
    durationSeconds,
    error,
    url: urlOf(VIDEO),
    posterUrl: urlOf(POSTER),
    renditions: [],
    variants: [],
    placeholder: null,
    waveform: null,
    coverSeconds: null,
    altText: "",
    captions: [],
  };
}

/** These uploads, in one query. It checks no access: the caller has decided that they may be shown. */
export async function loadMedia(db: Db, ids: number[]): Promise<Lookup<Media>> {
  const rows = await db.selectFrom("media").selectAll().where("id", "=", anyOf(ids)).execute();
  return new Lookup(rows.map(toMedia));
}

/** The poster of a ready video, as an image file's bytes. It checks no access. */
export async function readPoster({ storage }: Platform, mediaId: number): Promise<Buffer> {
  return buffer(await storage.read(fileKey(mediaId, POSTER)));
}
