import type { Promo } from "../../../contract/api/site-promos.ts";
import { currentLanguage, msg } from "../../../contract/words.ts";
import type { Api } from "../../platform/http/index.ts";
import { LANGUAGES } from "../../platform/languages.ts";
import { type Platform, within } from "../../platform/platform.ts";
import { SITE_CACHE_MS } from "../../platform/site-settings.ts";
import { lookRoutes } from "./look/routes.ts";
import { loadPages, writePage } from "./pages.ts";
import { listPromos, movePromo, promoteBattle, promoteClip, removePromo } from "./promos.ts";
import { changeSettings } from "./settings.ts";
import { finishSetup, setupLinkWorks } from "./setup.ts";

/** Promos carry vote counts, which may lag by a second. */
const PROMO_CACHE_MS = 1_000;

export function siteRoutes(api: Api, platform: Platform): void {
  const { db, caches } = platform;

  api.handle("POST /api/setup/check", async ({ body }) => ({ works: await setupLinkWorks(db, body.token) }));
  api.handle("POST /api/setup", ({ body: { token, ...choices }, viewer }) =>
    finishSetup(platform, viewer.id, token, choices),
  );
  api.handle("PATCH /api/admin/site", ({ body, viewer }) => changeSettings(platform, viewer.id, body));

  lookRoutes(api, platform);

  const pages = caches.create("api", msg("Terms and privacy"), {
    max: 1,
    ttl: SITE_CACHE_MS,
    fetchMethod: () => loadPages(db),
  });
  api.handle(
    "GET /api/pages/:slug",
    async ({ params }) => (await pages.obtain("all")).get(params.slug) ?? null,
  );
  api.handle("PUT /api/admin/pages/:slug", ({ params, body, viewer }) =>
    writePage(platform, viewer.id, params.slug, body.text),
  );

  const promos = caches.create<string, Promo[]>("api", msg("Promos"), {
    max: LANGUAGES.length,
    ttl: PROMO_CACHE_MS,
    fetchMethod: async () => (await listPromos(db)).filter(({ isShown }) => isShown),
  });
  api.handle("GET /api/promos", () => promos.obtain(currentLanguage()));
  api.handle("GET /api/admin/promos", () => listPromos(db));
  api.handle("POST /api/admin/promos/battle", ({ body, viewer, once }) =>
    once((tx) => promoteBattle(within(platform, tx), viewer.id, body.battleId)),
  );
  api.handle("POST /api/admin/promos/clip", ({ body, viewer, once }) =>
    once((tx) => promoteClip(within(platform, tx), viewer.id, body)),
  );
  api.handle("PUT /api/admin/promos/:id/position", ({ params, body, viewer }) =>
    movePromo(platform, viewer.id, params.id, body.position),
  );
  api.handle("DELETE /api/admin/promos/:id", ({ params, viewer }) =>
    removePromo(platform, viewer.id, params.id),
  );
}
