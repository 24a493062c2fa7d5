import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { listTracks, suggestTracks } from "./lists.ts";
import { countPlay, setLiked } from "./marks.ts";
import { findBeat } from "./mixing.ts";
import { viewTrack } from "./views.ts";
import { addLink, editTrack, removeLink } from "./writing.ts";

export function musicRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/music", ({ query, viewer }) => listTracks(db, viewer, query));
  api.handle("GET /api/music/trending", ({ query, viewer }) =>
    listTracks(db, viewer, { ...query, list: "trending", mood: undefined, offset: 0 }),
  );
  api.handle("GET /api/music/suggestions", ({ query, viewer }) =>
    suggestTracks(db, { ...query, viewerId: viewer?.id }),
  );
  api.handle("GET /api/music/:id", ({ params, viewer }) => viewTrack(db, params.id, viewer));
  api.handle("GET /api/music/:id/demand", async ({ params, viewer }) => {
    const beat = await findBeat(db, viewer?.id ?? 0, params.id);
    return { isDemanded: Boolean(beat), isCreatorBlocked: Boolean(beat?.isCreatorBlocked) };
  });

  api.handle("POST /api/music", ({ body, viewer, once }) =>
    once(async (tx) => viewTrack(tx, await addLink(tx, viewer.id, body), viewer)),
  );
  api.handle("PATCH /api/music/:id", async ({ params, body, viewer }) => {
    await editTrack(platform, params.id, viewer, body);
    return viewTrack(db, params.id, viewer);
  });
  api.handle("DELETE /api/music/:id", ({ params, viewer }) => removeLink(platform, params.id, viewer));

  api.handle("POST /api/music/:id/like", ({ params, viewer }) => setLiked(db, params.id, viewer.id, true));
  api.handle("DELETE /api/music/:id/like", ({ params, viewer }) => setLiked(db, params.id, viewer.id, false));
  api.handle("POST /api/music/:id/play", ({ params, viewer }) => countPlay(db, params.id, viewer.id));
}
