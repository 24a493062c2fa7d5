// Serves the web app: its built files, and its one HTML page under every path that is not the API's.

import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { DEFAULT_SITE_NAME } from "../../../contract/site.ts";
import { notFound } from "../errors.ts";
import { packagePath } from "../package.ts";
import type { Platform } from "../platform.ts";
import { loadSiteName, SITE_CACHE_MS } from "../site-settings.ts";
import { curtainFor, escapeHtml, type HeadStart, headStartTags, readManifest } from "./head-start.ts";
import { networkOf } from "./network.ts";
import { HEADERS_FOR_PAGES, policyForPage } from "./security.ts";

const WEB_ROOT = packagePath("dist", "web");
const MARKS = /<!--(head|curtain)-->/g;
const NOT_A_PAGE = /^\/(api|assets|\.well-known)(\/|$)/;

export interface Preview {
  title?: string;
  description?: string;
  /** A path on this site. */
  image?: string;
  headStart?: HeadStart;
}

type Texts = Record<string, string | undefined>;

/** Crawlers are guests, so a preview holds only what is public. Null gives the site's own. */
export type PagePreview = (page: {
  params: Texts;
  query: Texts;
  headers: IncomingHttpHeaders;
}) => Promise<Preview | null>;

const TAGLINE = "Two clips, side by side. The crowd decides.";

function headTags(siteName: string, preview: Preview | null, url: string, publicUrl: string): string[] {
  const { title = siteName, description = TAGLINE, image } = preview ?? {};
  const properties = {
    "og:site_name": siteName,
    "og:type": "website",
    "og:url": publicUrl + url,
    "og:title": title,
    "og:description": description,
    ...(image && { "og:image": publicUrl + image }),
  };
  return [
    `<title>${escapeHtml(title)}</title>`,
    // The web app reads this, so that its first paint has the right name.
    `<meta name="application-name" content="${escapeHtml(siteName)}">`,
    `<meta name="description" content="${escapeHtml(description)}">`,
    `<meta name="twitter:card" content="${image ? "summary_large_image" : "summary"}">`,
    ...Object.entries(properties).map(
      ([name, value]) => `<meta property="${name}" content="${escapeHtml(value)}">`,
    ),
  ];
}

function readTemplate(): string {
  const built = join(WEB_ROOT, "index.html");
  // Before a build, as under `npm run dev`, Vite serves the pages and this one only carries previews.
  return readFileSync(existsSync(built) ? built : packagePath("src", "web", "index.html"), "utf8");
}

export async function addPages(
  server: FastifyInstance,
  platform: Platform,
  previews: [string, PagePreview][],
) {
  const template = readTemplate();
  const manifest = readManifest();
  // The styles leave room for a demo's banner, so that the page doesn't jump when it appears.
  const bannerTags = platform.folder.kind === "demo" ? ['<meta name="demo" content="" data-banner>'] : [];
  const names = platform.caches.create<"name", string>("api", "Site name", {
    max: 1,
    ttl: SITE_CACHE_MS,
    fetchMethod: () => loadSiteName(platform.db),
  });

  async function sendPage(request: FastifyRequest, reply: FastifyReply, preview: Preview | null) {
    // With the database down the page still loads, and says so itself.
    const siteName = await names.obtain("name").catch(() => DEFAULT_SITE_NAME);
    const nonce = randomBytes(16).toString("base64");
    const tags = [
      ...headTags(siteName, preview, request.url, platform.publicUrl),
      ...headStartTags(manifest, preview?.headStart),
      ...bannerTags,
    ];
    const head = [...tags, `<meta property="csp-nonce" nonce="${nonce}">`].join("\n    ");
    reply.header("content-security-policy", policyForPage(nonce, platform)).headers(HEADERS_FOR_PAGES);
    const curtain = curtainFor(preview?.headStart);
    const page = template.replace(MARKS, (_mark, name) => (name === "head" ? head : curtain));
    return reply.type("text/html; charset=utf-8").send(page);
  }

  await server.register(fastifyStatic, {
    root: join(WEB_ROOT, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "1y",
  });

  for (const [path, preview] of previews) {
    server.get<{ Params: Texts; Querystring: Texts }>(
      path,
      { schema: { hide: true } },
      async (request, reply) => {
        await platform.limits.spend("read", networkOf(request));
        // A page without its preview is better than no page.
        const found = await preview(request).catch((err) => {
          request.log.warn({ err }, "could not make a link preview");
          return null;
        });
        return sendPage(request, reply, found);
      },
    );
  }

  server.setNotFoundHandler(async (request, reply) => {
    const isPage = ["GET", "HEAD"].includes(request.method) && !NOT_A_PAGE.test(request.url);
    if (!isPage) throw notFound("address");
    return sendPage(request, reply, null);
  });
}
