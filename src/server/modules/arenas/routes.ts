import type { Api } from "../../platform/http/index.ts";
import { type Platform, within } from "../../platform/platform.ts";
import { followArenas } from "./following.ts";
import { addArena, deleteArena, editArena, moveArena, STICKERS } from "./managing.ts";
import { loadArenas, showArena, showToAdmin, viewArena } from "./views.ts";

export function arenaRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  const arenas = followArenas(platform);

  api.handle("GET /api/arenas", async ({ query }) =>
    (await arenas.list()).filter(({ archived }) => query.show === "all" || !archived).map(showArena),
  );
  api.handle("GET /api/admin/arenas", async () => (await loadArenas(db)).map(showToAdmin));
  api.handle("GET /api/admin/stickers", async () => STICKERS);

  api.handle("POST /api/admin/arenas", ({ body, viewer, once }) =>
    once(async (tx) => {
      await addArena(within(platform, tx), viewer.id, body);
      return viewArena(tx, body.slug);
    }),
  );
  api.handle("PATCH /api/admin/arenas/:slug", async ({ params, body, viewer }) => {
    await editArena(platform, viewer.id, params.slug, body);
    return viewArena(db, params.slug);
  });
  api.handle("PUT /api/admin/arenas/:slug/position", ({ params, body, viewer }) =>
    moveArena(platform, viewer.id, params.slug, body.position),
  );
  api.handle("DELETE /api/admin/arenas/:slug", ({ params, viewer }) =>
    deleteArena(platform, viewer.id, params.slug),
  );
}
