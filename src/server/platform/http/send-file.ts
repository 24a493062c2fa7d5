import type { FastifyReply, FastifyRequest } from "fastify";
import { msg } from "../../../contract/words.ts";
import { notFound, Refusal } from "../errors.ts";
import type { ByteRange, FileSource, StoredFile } from "../storage/index.ts";

/** One range of a Range header. Null means the whole file, which is also the answer to several ranges. */
export function parseRange(header: string | undefined, size: number): ByteRange | null {
  const [, first, last] = header?.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (first) return { start: Number(first), end: last ? Math.min(Number(last), size - 1) : size - 1 };
  if (last) return { start: Math.max(size - Number(last), 0), end: size - 1 };
  return null;
}

/** Sends a stored file with Range support. The content under a key must never change. An address that leads to different keys gives each a `version`. */
export async function sendFile(
  storage: FileSource,
  file: StoredFile & { version?: string },
  request: FastifyRequest,
  reply: FastifyReply,
) {
  const size = await storage.size(file.key);
  if (size === null) throw notFound(msg("That file doesn't exist."));

  const etag = `"${file.version ?? ""}${size.toString(36)}"`;
  reply.headers({ etag, "accept-ranges": "bytes", "cache-control": file.cacheControl });
  if (request.headers["if-none-match"] === etag) return reply.code(304).send();

  const isSameFile = (request.headers["if-range"] ?? etag) === etag;
  const range = isSameFile ? parseRange(request.headers.range, size) : null;
  if (!range)
    return reply
      .type(file.type)
      .header("content-length", size)
      .send(size === 0 ? "" : await storage.read(file.key, { start: 0, end: size - 1 }));

  if (range.start > range.end) {
    reply.header("content-range", `bytes */${size}`);
    throw new Refusal(416, "bad_range", msg("That range is outside the file."));
  }
  reply.header("content-range", `bytes ${range.start}-${range.end}/${size}`);
  reply.header("content-length", range.end - range.start + 1);
  return reply
    .code(206)
    .type(file.type)
    .send(await storage.read(file.key, range));
}
