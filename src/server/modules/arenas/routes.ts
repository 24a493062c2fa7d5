import type { Db } from "../../platform/database/index.ts";
import type { Api } from "../../platform/http/index.ts";
import { type Platform, within } from "../../platform/platform.ts";
import { followArenas } from "./following.ts";
import { addArena, deleteArena, editArena, moveArena, STICKERS } from "./managing.ts";
import { among, loadArenas, showOnSite, showToAdmin } from "./views.ts";

export function arenaRoutes(api: Api, platform: Platform): void {
  const { db, site } = platform;
  const arenas = followArenas(platform);
  const view = async (reader: Db, slug: string) => showOnSite(site, among(await loadArenas(reader), slug));

  api.handle("GET /api/arenas", async ({ query }) =>
    (await arenas.list())
      .filter(({ archived }) => query.show === "all" || !archived)
      .map((row) => showOnSite(site, row)),
  );
  api.handle("GET /api/admin/arenas", async () =>
    (await loadArenas(db)).map((row) => showToAdmin(site, row)),
  );
  api.handle("GET /api/admin/stickers", async () => STICKERS);

  api.handle("POST /api/admin/arenas", ({ body, viewer, once }) =>
    once(async (tx) => {
      await addArena(within(platform, tx), viewer.id, body);
      return view(tx, body.slug);
    }),
  );
  api.handle("PATCH /api/admin/arenas/:slug", async ({ params, body, viewer }) => {
    await editArena(platform, viewer.id, params.slug, body);
    return view(db, params.slug);
  });
  api.handle("PUT /api/admin/arenas/:slug/position", ({ params, body, viewer }) =>
    moveArena(platform, viewer.id, params.slug, body.position),
  );
  api.handle("DELETE /api/admin/arenas/:slug", ({ params, viewer }) =>
    deleteArena(platform, viewer.id, params.slug),
  );
}
