import type { Media } from "../../../../contract/api/media.ts";
import { api, request, succeeded, urlOf } from "../../../lib/api.ts";
import { invalidate } from "../../../lib/queries.ts";
import { type Cue, readCues, writeCues } from "./cues.ts";

export async function putTrack(id: number, language: string, file: Blob): Promise<Media> {
  const form = new FormData();
  form.set("file", file);
  const url = urlOf("PUT /api/media/:id/captions/:language", { params: { id, language } });
  const media = (await request("PUT", url, form)) as Media;
  void invalidate(["posts", "post"]);
  return media;
}

export const removeTrack = (id: number, language: string) =>
  api("DELETE /api/media/:id/captions/:language", { params: { id, language } });

export async function fetchCues(url: string): Promise<Cue[]> {
  const response = await succeeded(fetch(url));
  return readCues(await response.text());
}

/** With no words left, the track is removed. */
export async function saveCues(media: Media, language: string, cues: Cue[]): Promise<Media> {
  const webVtt = writeCues(cues);
  if (webVtt) return putTrack(media.id, language, new Blob([webVtt], { type: "text/vtt" }));
  return media.captions.some((track) => track.language === language)
    ? removeTrack(media.id, language)
    : media;
}
