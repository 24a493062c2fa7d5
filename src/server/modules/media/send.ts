import type { FastifyReply, FastifyRequest } from "fastify";
import { sendFile } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { fileKey, typeOf } from "./files.ts";

/** Pages read captions and the pixels of posters, which browsers allow only from the page's own origin. */
const READ_BY_PAGES = /\.(vtt|jpg)$/;

/**
 * It checks no access: the caller has decided that this file may be shown, and that `name` is one of the
 * upload's. A public file keeps its one address, which a CDN can cache. No CDN may keep a private one, so a
 * bucket sends that itself, unless a page says that it reads the file (`isRead`).
 */
export async function sendMediaFile(
  { storage, hotFiles }: Platform,
  { id, name, cacheControl, isRead }: { id: number; name: string; cacheControl: string; isRead?: boolean },
  request: FastifyRequest,
  reply: FastifyReply,
) {
  const file = { key: fileKey(id, name), type: typeOf(name), cacheControl };
  const isLinked =
    cacheControl.startsWith("private") && request.method === "GET" && !isRead && !READ_BY_PAGES.test(name);
  if (storage.links && isLinked) return reply.redirect(await storage.links.sign(file));
  return sendFile(hotFiles, file, request, reply);
}
