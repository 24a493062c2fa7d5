// One track can be in many lists at once. A change to it is written to all of them, and moves none.

import type { Track } from "../../../contract/api/music.ts";
import { api } from "../../lib/api.ts";
import { apiQuery, expire, providing, queryClient } from "../../lib/queries.ts";

export const trackPath = (id: number) => `/music/${id}`;
export const trackQuery = (id: number) => apiQuery("GET /api/music/:id", { params: { id } });

/** Each list is fetched again when it is next shown, and what is on screen stays as it is. */
export const expireTracks = () => expire(["music"]);

type Cached = Track | Cached[] | { pages: Cached[] } | { items: Cached[] } | undefined;

export function patchTrack(id: number, changes: Partial<Track>): void {
  function patch(data: Cached): Cached {
    if (Array.isArray(data)) return data.map(patch);
    if (data && "pages" in data) return { ...data, pages: data.pages.map(patch) };
    if (data && "items" in data) return { ...data, items: data.items.map(patch) };
    return data?.id === id ? { ...data, ...changes } : data;
  }
  queryClient.setQueriesData<Cached>(providing(["music"]), patch);
  // Their order may have changed too.
  expireTracks();
}

/** Nobody is waiting for this, so a failure is dropped. */
export function reportPlay({ id }: Track): void {
  api("POST /api/music/:id/play", { params: { id } }).then(
    (counted) => patchTrack(id, counted),
    () => {},
  );
}
