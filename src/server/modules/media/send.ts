import type { FastifyReply, FastifyRequest } from "fastify";
import { sendFile } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { fileKey, typeOf } from "./files.ts";

/** It checks no access: the caller has decided that this file may be shown, and that `name` is one of the upload's. */
export function sendMediaFile(
  { storage }: Platform,
  { id, name, cacheControl }: { id: number; name: string; cacheControl: string },
  request: FastifyRequest,
  reply: FastifyReply,
) {
  return sendFile(storage, { key: fileKey(id, name), type: typeOf(name), cacheControl }, request, reply);
}
