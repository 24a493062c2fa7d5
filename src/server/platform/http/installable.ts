// What a browser needs to install the site as an app. These addresses never change, so none is cached for long.

import { readFile } from "node:fs/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { msg, t } from "../../../contract/words.ts";
import { notFound } from "../errors.ts";
import { packagePath } from "../package.ts";
import type { Platform } from "../platform.ts";
import { loadSiteName } from "../site-settings.ts";
import { inLanguageOf } from "./language.ts";
import { networkOf } from "./network.ts";
import { offlinePage } from "./offline-page.ts";

const FILES = {
  "service-worker.js": "text/javascript; charset=utf-8",
  "icon-192.png": "image/png",
  "icon-512.png": "image/png",
};

/** The offline page must stand alone, so its style and script are inline. No user's text is in it. */
const POLICY = "default-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

function manifestFor(name: string) {
  const icons = [192, 512].flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  );
  return {
    id: "/",
    name,
    start_url: "/",
    display: "standalone",
    background_color: "#ffffff",
    theme_color: "#ffffff",
    icons,
    shortcuts: [
      { name: t("Battles"), url: "/battles" },
      { name: t("Create"), url: "/create" },
    ],
  };
}

export function addInstallable(server: FastifyInstance, { db, limits }: Platform): void {
  const options = {
    schema: { hide: true },
    onRequest: (request: FastifyRequest) => limits.spend("file", networkOf(request)),
  };

  server.get("/manifest.webmanifest", options, async (request, reply) => {
    reply.type("application/manifest+json").header("cache-control", "private, max-age=3600");
    const name = await loadSiteName(db);
    return JSON.stringify(inLanguageOf(request, () => manifestFor(name)));
  });

  server.get("/offline.html", options, async (request, reply) => {
    reply.header("content-security-policy", POLICY).header("cache-control", "private, max-age=3600");
    return reply.type("text/html; charset=utf-8").send(inLanguageOf(request, offlinePage));
  });

  for (const [name, type] of Object.entries(FILES)) {
    server.get(`/${name}`, options, async (_request, reply) => {
      const content = await readFile(packagePath("dist", "web", name)).catch(() => null);
      if (!content) throw notFound(msg("That file doesn't exist."));
      reply.header("content-security-policy", POLICY).header("cache-control", "max-age=3600");
      return reply.type(type).send(content);
    });
  }
}
