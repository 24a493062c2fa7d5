// HLS through the site's own origin. However many ask for a file, MediaMTX is asked once.

import { msg } from "../../../../contract/words.ts";
import { notFound } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { assertMayWatch } from "../access.ts";
import { type MediaServer, pathOf } from "../media-server/server.ts";
import type { StreamRow } from "../tables.ts";

const CACHE_BYTES = 64 * 1024 * 1024;
const ADMITTED_VIEWERS = 50_000;
const ADMISSION_MS = 2_000;
const PLAYLIST_TYPE = "application/vnd.apple.mpegurl";

/** How long each kind of answer stays true: here, and in a cache further out. */
const LIFETIMES = {
  latestPlaylist: { keptMs: 100, cacheControl: "max-age=0, s-maxage=1" },
  awaitedPlaylist: { keptMs: 2_000, cacheControl: "max-age=2" },
  segment: { keptMs: 20_000, cacheControl: "max-age=30" },
};

/** A shared cache asks nobody for a ticket. */
export const cacheControlFor = ({ ticketPrice }: StreamRow, lifetime: string) =>
  ticketPrice === 0 ? `public, ${lifetime}` : "private, no-store";

export async function fetchHls(server: MediaServer, streamId: number, file: string): Promise<Buffer> {
  const response = await server.ask("hls", `${pathOf(streamId)}/${file}`);
  const content = Buffer.from(await response.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (!response.ok || content.length === 0) throw notFound(msg("That part of the stream doesn't exist."));
  return content;
}

export function hlsRoutes(api: Api, { db, caches }: Platform, server: MediaServer): void {
  const kept = caches.create<string, Buffer>("static", msg("Live video"), {
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
  });
  // A player asks several times a second. Only a yes is kept, so a ticket works as soon as it is bought.
  const admitted = caches.create<string, StreamRow, { id: number; viewer: Viewer | null }>(
    "query",
    msg("Stream viewers"),
    {
      max: ADMITTED_VIEWERS,
      ttl: ADMISSION_MS,
      async fetchMethod(_key, _stale, { context: { id, viewer } }) {
        const stream = await assertMayWatch(db, id, viewer);
        if (stream.status !== "live") throw notFound(msg("That part of the stream doesn't exist."));
        return stream;
      },
    },
  );
  const underWay = new Map<string, Promise<Buffer>>();

  function fetchOnce(streamId: number, file: string, ttl: number): Buffer | Promise<Buffer> {
    const key = `${streamId}/${file}`;
    const known = kept.get(key) ?? underWay.get(key);
    if (known) return known;
    const fetched = fetchHls(server, streamId, file)
      .then((content) => {
        kept.set(key, content, { ttl });
        return content;
      })
      .finally(() => underWay.delete(key));
    underWay.set(key, fetched);
    return fetched;
  }

  api.handle("GET /api/live/:id/hls/:name", async ({ params: { id, name }, query, viewer, reply }) => {
    const stream = await admitted.obtain(`${id}:${viewer?.id}`, { id, viewer });
    const isPlaylist = name.endsWith(".m3u8");
    if (!isPlaylist && !name.endsWith(".mp4")) throw notFound(msg("That part of the stream doesn't exist."));

    const playlistKind = query._HLS_msn ? "awaitedPlaylist" : "latestPlaylist";
    const { keptMs, cacheControl } = LIFETIMES[isPlaylist ? playlistKind : "segment"];
    const directives = new URLSearchParams(isPlaylist ? Object.entries(query) : []);
    const content = await fetchOnce(id, `${name}?${directives}`, keptMs);
    return reply
      .type(isPlaylist ? PLAYLIST_TYPE : "video/mp4")
      .header("cache-control", cacheControlFor(stream, cacheControl))
      .send(content);
  });
}
