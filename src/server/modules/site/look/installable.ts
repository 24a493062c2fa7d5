// What a browser needs to install the site as an app. These addresses never change, so none is cached for long.

import { readFile } from "node:fs/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Look } from "../../../../contract/api/site-look.ts";
import { GROUNDS, ICON_SIZES, iconPath, themeColour } from "../../../../contract/look.ts";
import { msg, t } from "../../../../contract/words.ts";
import { notFound } from "../../../platform/errors.ts";
import { inLanguageOf, networkOf } from "../../../platform/http/index.ts";
import { packagePath } from "../../../platform/package.ts";
import type { Platform } from "../../../platform/platform.ts";
import { readVariant } from "../../media/index.ts";
import { offlinePage } from "./offline-page.ts";

/** The offline page must stand alone, so its style, script and logo are inline. */
const POLICY = "default-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

function manifestFor(name: string, look: Look) {
  const icons = ([192, 512] as const).flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: iconPath(look, size),
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  );
  return {
    id: "/",
    name,
    short_name: look.shortName ?? name,
    start_url: "/",
    display: "standalone",
    // A manifest has one colour for both themes. The icon's own ground suits either.
    background_color: look.logo?.backing ?? GROUNDS.stage.back,
    theme_color: themeColour(look),
    icons,
    shortcuts: [
      { name: t("Battles"), url: "/battles" },
      { name: t("Create"), url: "/create" },
    ],
  };
}

export function addInstallable(server: FastifyInstance, platform: Platform): void {
  const { caches, limits, site } = platform;
  const options = {
    schema: { hide: true },
    onRequest: async (request: FastifyRequest) => limits.spend("file", networkOf(request)),
  };
  const icons = caches.create<string, Buffer, { look: Look; size: number }>("static", msg("App icons"), {
    max: ICON_SIZES.length,
    async fetchMethod(_key, _stale, { context: { look, size } }) {
      const { drawIcon } = await import("./logo-pixels.ts");
      return drawIcon(look, await (look.logo && readVariant(platform, look.logo.mediaId, size)), size);
    },
  });
  const iconOf = (look: Look, size: number) => icons.obtain(`${look.version} ${size}`, { look, size });

  server.get("/manifest.webmanifest", options, async (request, reply) => {
    reply.type("application/manifest+json").header("cache-control", "private, no-cache");
    return JSON.stringify(inLanguageOf(request, () => manifestFor(site.settings.name, site.look)));
  });

  server.get("/offline.html", options, async (request, reply) => {
    const { look, settings } = site;
    const logoUrl = look.logo
      ? `data:image/png;base64,${(await iconOf(look, 192)).toString("base64")}`
      : look.markUrl;
    const page = inLanguageOf(request, () => offlinePage(settings.name, look.shades, logoUrl));
    reply.header("content-security-policy", POLICY).header("cache-control", "private, no-cache");
    return reply.type("text/html; charset=utf-8").send(page);
  });

  server.get("/service-worker.js", options, async (_request, reply) => {
    const script = await readFile(packagePath("dist", "web", "service-worker.js"), "utf8").catch(() => null);
    if (!script) throw notFound(msg("That file doesn't exist."));
    reply.header("content-security-policy", POLICY).header("cache-control", "max-age=3600");
    // A worker whose text has changed is installed again, and so fetches the offline page in its new look.
    const edition = `${site.look.version} ${encodeURIComponent(site.settings.name)}`;
    return reply.type("text/javascript; charset=utf-8").send(`${script}\n// ${edition}\n`);
  });

  for (const size of ICON_SIZES) {
    server.get(`/icon-${size}.png`, options, async (_request, reply) => {
      const icon = await iconOf(site.look, size);
      return reply.header("cache-control", "max-age=3600").type("image/png").send(icon);
    });
  }
}
