// A stream's thumbnail and a premium replay's files, behind the same ticket as the stream.

import { msg } from "../../../../contract/words.ts";
import { notFound } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isWithheld, sendMediaFile } from "../../media/index.ts";
import { assertMayWatch } from "../access.ts";
import { THUMBNAIL_SECONDS, thumbnailKey } from "../thumbnails.ts";
import { cacheControlFor } from "./hls.ts";

export function pictureRoutes(api: Api, platform: Platform): void {
  const { db, storage } = platform;

  api.handle("GET /api/live/:id/thumbnail", async ({ params, viewer, reply }) => {
    const stream = await assertMayWatch(db, params.id, viewer);
    if (stream.endedAt || !stream.thumbnailAt) throw notFound(msg("That picture doesn't exist."));
    const picture = await storage
      .read(thumbnailKey(stream.id))
      .catch(() => Promise.reject(notFound(msg("That picture doesn't exist."))));
    return reply
      .type("image/jpeg")
      .header("cache-control", cacheControlFor(stream, `max-age=${THUMBNAIL_SECONDS}`))
      .send(picture);
  });

  api.handle("GET /api/live/:id/replay/:name", async ({ params: { id, name }, viewer, request, reply }) => {
    const { replayId } = await assertMayWatch(db, id, viewer);
    const { mediaId } = await db
      .selectFrom("mediaFiles")
      .select("mediaId")
      .where((eb) => eb.and({ mediaId: replayId ?? 0, name }))
      .where((eb) => eb.not(isWithheld(eb.ref("mediaFiles.mediaId"))))
      .executeTakeFirstOrThrow(() => notFound(msg("That file doesn't exist.")));
    return sendMediaFile(platform, { id: mediaId, name, cacheControl: "private, no-cache" }, request, reply);
  });
}
