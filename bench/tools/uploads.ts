import { openAsBlob } from "node:fs";
import type { Media } from "../../src/contract/api/media.ts";
import { MEDIA_ID_HEADER, UPLOADS_PATH } from "../../src/contract/media.ts";
import { type BenchSite, until } from "./site.ts";

const POLL_MS = 100;

/** Sends a file as the browser does, and returns its media's id. */
export async function upload({ send }: BenchSite, path: string, query = ""): Promise<number> {
  const file = await openAsBlob(path);
  const tus = { "tus-resumable": "1.0.0" };
  const created = await send(UPLOADS_PATH + query, {
    method: "POST",
    headers: { ...tus, "upload-length": String(file.size) },
  });
  const finished = await send(String(created.headers.get("location")), {
    method: "PATCH",
    headers: { ...tus, "upload-offset": "0", "content-type": "application/offset+octet-stream" },
    body: file,
  });
  return Number(finished.headers.get(MEDIA_ID_HEADER));
}

async function untilMedia({ send }: BenchSite, id: number, isDone: (media: Media) => boolean): Promise<void> {
  await until(async () => {
    const media = (await (await send(`/api/media/${id}`)).json()) as Media;
    if (media.error) throw new Error(media.error);
    return isDone(media);
  }, POLL_MS);
}

export const untilReady = (site: BenchSite, id: number) =>
  untilMedia(site, id, ({ status }) => status === "ready");

export const untilRenditions = (site: BenchSite, id: number, count: number) =>
  untilMedia(site, id, ({ renditions }) => renditions.length >= count);
