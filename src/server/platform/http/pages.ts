// Serves the web app: its built files, and a page under every path that is not the API's.
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { msg } from "../../../contract/words.ts";
import { notFound, Refusal } from "../errors.ts";
import type { Module } from "../module.ts";
import { packagePath } from "../package.ts";
import type { Platform } from "../platform.ts";
import type { Authenticate } from "../viewer.ts";
import { inLanguageOf } from "./language.ts";
import type { Texts } from "./link-preview.ts";
import { networkOf } from "./network.ts";
import { createPageWriter, type Page } from "./page-writer.ts";

const NOT_A_PAGE = /^\/(api|assets|\.well-known)(\/|$)/;

/** HTTP lets a request name its page by the whole address, as some proxies do. */
const pathOf = ({ url }: FastifyRequest) => url.replace(/^(https?:\/\/[^/?]*)?\/?/i, "/");

function send(request: FastifyRequest, reply: FastifyReply, { status, headers, text, gzipped }: Page) {
  reply.code(status).headers(headers);
  const takesGzip = request.headers["accept-encoding"]?.includes("gzip");
  return takesGzip ? reply.header("content-encoding", "gzip").send(gzipped) : reply.send(text);
}

export async function addPages(
  server: FastifyInstance,
  platform: Platform,
  modules: Module[],
  authenticate: Authenticate,
) {
  const writePage = createPageWriter(platform);
  const topics = new Map(modules.flatMap(({ pageTopics = {} }) => Object.entries(pageTopics)));

  await server.register(fastifyStatic, {
    root: packagePath("dist", "web", "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "1y",
  });

  /** A login that can't be checked just now is nobody's, but its page is not shared with guests. */
  async function forVisitor<T>(request: FastifyRequest, write: (isGuest: boolean) => Promise<T>): Promise<T> {
    await platform.limits.spend("read", networkOf(request));
    const viewer = await Promise.resolve(authenticate(request.headers)).catch(() => undefined);
    request.viewer = viewer ?? null;
    return inLanguageOf(request, () => write(viewer === null));
  }

  for (const [path, findPreview] of modules.flatMap(({ previews = {} }) => Object.entries(previews))) {
    server.get<{ Params: Texts; Querystring: Texts }>(path, { schema: { hide: true } }, (request, reply) =>
      forVisitor(request, async (isGuest) => {
        // A page without its preview is better than no page.
        const preview = () =>
          findPreview(request).catch((err) => {
            if (!(err instanceof Refusal)) request.log.warn({ err }, "could not make a link preview");
            return null;
          });
        const topic = topics.get(path)?.(request.params, request.query);
        if (!topic || !isGuest)
          return send(request, reply, await writePage(request, pathOf(request), preview()));

        // Apps add a tracking code to each visitor's link, and that must not cost a render.
        const [url = ""] = pathOf(request).split("?");
        request.headers.cookie = undefined;
        const shared = await platform.crowd.read(topic, `page ${url}`, () =>
          writePage(request, url, preview()),
        );
        // One guest's spent budget is not the crowd's.
        return send(
          request,
          reply,
          shared.status === 429 ? await writePage(request, url, preview()) : shared,
        );
      }),
    );
  }

  server.setNotFoundHandler(async (request, reply) => {
    const path = pathOf(request);
    const isPage = ["GET", "HEAD"].includes(request.method) && !NOT_A_PAGE.test(path);
    if (!isPage) throw notFound(msg("That address doesn't exist."));
    return forVisitor(request, async () => send(request, reply, await writePage(request, path, null)));
  });
}
