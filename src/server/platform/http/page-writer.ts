// Writes one page for one visitor: the web app's HTML and data, inside the built template.
import { createHash, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { FastifyRequest } from "fastify";
import { lookTags, pageStyle } from "../../../contract/look.ts";
import {
  type ReadApi,
  type RenderedPage,
  type Renderer,
  STATE_ELEMENT_ID,
} from "../../../contract/rendering.ts";
import { DEFAULT_SITE_NAME } from "../../../contract/site.ts";
import { currentLanguage, msg, t } from "../../../contract/words.ts";
import { perLanguage } from "../languages.ts";
import type { Platform } from "../platform.ts";
import { loadSiteName, SITE_CACHE_MS } from "../site-settings.ts";
import { htmlTag } from "./language.ts";
import { escapeHtml, type Preview, previewTags } from "./link-preview.ts";
import { addressOf } from "./network.ts";
import { HEADERS_FOR_PAGES, policyForPage } from "./security.ts";
import { loadRenderer, type Manifest, readManifest, readTemplate, scriptsOf } from "./web-build.ts";

const MARKS = /<!--(head|html|state|noscript)-->/g;
const compress = promisify(gzip);

/** The browser renders this one alone, and says itself what is wrong. */
const UNRENDERED: RenderedPage = { status: 503, html: "", state: "" };

export interface Page {
  status: number;
  headers: Record<string, string | string[]>;
  text: string;
  gzipped: Buffer;
}

/** Goes through the routes, so that a page holds nothing that its visitor couldn't have asked for. */
function readerFor(request: FastifyRequest, renewedCookies: string[]): ReadApi {
  const { cookie, "user-agent": agent } = request.headers;
  const headers = {
    ...(cookie && { cookie }),
    ...(agent && { "user-agent": agent }),
    "accept-language": currentLanguage(),
  };
  return async (url) => {
    const reply = await request.server.inject({ url, headers, remoteAddress: addressOf(request) });
    renewedCookies.push(...[reply.headers["set-cookie"] ?? []].flat());
    return new Response(reply.body, {
      status: reply.statusCode,
      headers: reply.headers as Record<string, string>,
    });
  };
}

/** With no `<` in it, users' text can't close the tag. */
const stateTag = (json: string) =>
  json &&
  `<script type="application/json" id="${STATE_ELEMENT_ID}">${json.replaceAll("<", "\\u003c")}</script>`;

export function createPageWriter(platform: Platform) {
  const names = platform.caches.create<"name", string>("api", msg("Site name"), {
    max: 1,
    ttl: SITE_CACHE_MS,
    fetchMethod: () => loadSiteName(platform.db),
  });
  // Each is loaded with its language's first page, so that a process that only answers the API holds none.
  const currentBuild = perLanguage((): { template: string; manifest: Manifest; renderer?: Renderer } => ({
    template: readTemplate(currentLanguage()),
    manifest: readManifest(currentLanguage()),
  }));

  async function render(request: FastifyRequest, url: string, cookies: string[]): Promise<RenderedPage> {
    try {
      const build = currentBuild();
      build.renderer ??= await loadRenderer(currentLanguage());
      return await build.renderer.renderPage({
        url: platform.publicUrl + url,
        read: readerFor(request, cookies),
      });
    } catch (err) {
      request.log.warn({ err }, "could not render a page");
      return UNRENDERED;
    }
  }

  return async function writePage(
    request: FastifyRequest,
    url: string,
    preview: Promise<Preview | null> | null,
  ): Promise<Page> {
    const cookies: string[] = [];
    const [{ status, chunk, html, state }, siteName, found] = await Promise.all([
      render(request, url, cookies),
      names.obtain("name").catch(() => DEFAULT_SITE_NAME),
      preview,
    ]);
    const { template, manifest, renderer } = currentBuild();
    const nonce = randomBytes(16).toString("base64");
    const script = (html && renderer?.earlyScript) || undefined;
    // A browser opens six connections, and a rendered page needs one free for a vote. Its inline script sets `rel` later.
    const rel = html ? "data-later-rel" : "rel";
    const scripts = chunk ? scriptsOf(manifest, chunk) : [];
    const { look } = platform.site;
    const head = [
      lookTags(look),
      ...previewTags(siteName, found, url, platform.publicUrl),
      `<meta property="csp-nonce" nonce="${nonce}">`,
      ...(script ? [`<script>${script}</script>`] : []),
      ...scripts.map((path) => `<link ${rel}="modulepreload" crossorigin href="${path}">`),
    ].join("\n    ");
    const parts: Record<string, string> = {
      head,
      html,
      state: stateTag(state),
      noscript: escapeHtml(t("This site needs JavaScript to play clips and vote.")),
    };
    const text = template
      .replace(/<html[^>]*>/, htmlTag(pageStyle(look)))
      .replace(MARKS, (_mark, name) => parts[name] ?? "");
    const scriptHash = script && createHash("sha256").update(script).digest("base64");
    const headers = {
      ...HEADERS_FOR_PAGES,
      "content-security-policy": policyForPage({ nonce, scriptHash }, platform),
      ...(cookies.length > 0 && { "set-cookie": cookies }),
    };
    return { status, headers, text, gzipped: await compress(text) };
  };
}
