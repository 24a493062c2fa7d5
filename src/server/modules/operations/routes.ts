import { msg } from "../../../contract/words.ts";
import type { Api } from "../../platform/http/index.ts";
import { LANGUAGES } from "../../platform/languages.ts";
import { VERSION } from "../../platform/package.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteSettings, SITE_CACHE_MS, type SiteSettings } from "../../platform/site-settings.ts";
import { listProviders, signUpMode } from "../accounts/index.ts";
import { assertReady } from "./readiness.ts";

export function operationRoutes(api: Api, platform: Platform): void {
  const { db, caches, folder, mail, publicUrl, settings } = platform;
  api.handle("GET /api/health", async () => ({ status: "alive" as const }));

  api.handle("GET /api/ready", async () => {
    await assertReady(api, platform);
    return { status: "ready" as const };
  });

  const openApi = caches.create<"document", string>("api", msg("OpenAPI document"), {
    max: 1,
    fetchMethod: () => JSON.stringify(api.server.swagger()),
  });
  api.handle("GET /api/openapi.json", async ({ reply }) => {
    return reply.type("application/json").send(await openApi.obtain("document"));
  });

  const chosen = caches.create<"settings", SiteSettings>("api", msg("Site settings"), {
    max: 1,
    ttl: SITE_CACHE_MS,
    fetchMethod: async () => ({ ...(await loadSiteSettings(db)), signUp: await signUpMode(db) }),
  });
  api.handle("GET /api/site", async () => ({
    ...(await chosen.obtain("settings")),
    languages: LANGUAGES,
    look: platform.site.look,
    version: VERSION,
    publicUrl,
    demo: folder.kind === "demo",
    paidContests: settings.PAID_CONTESTS === "on",
    backupDays: settings.BACKUP_KEEP_DAYS,
    mail: mail.isSetUp,
    providers: listProviders(settings).map(({ id, name }) => ({ id, name })),
    stunUrl: settings.LIVE_STUN_URL ?? null,
    models: { speech: Boolean(platform.models.speech), language: platform.models.hasLanguage },
    speech: settings.TTS_PROVIDER !== undefined,
  }));
}
