// The tus protocol. The library moves the bytes; access, limits and refusals are ours.

import { Server, TUS_RESUMABLE } from "@tus/server";
import type { FastifyReply, FastifyRequest } from "fastify";
import { MAX_UPLOAD_BYTES, MEDIA_ID_HEADER, UPLOADS_PATH } from "../../../../contract/media.ts";
import { msg, verbatim } from "../../../../contract/words.ts";
import { badInput, conflict, notFound, Refusal, unavailable } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { withRoom } from "../room.ts";
import type { UploadRow } from "../tables.ts";
import { tooLarge } from "./form.ts";
import { holdingOf } from "./holding.ts";
import { cuttingOffStalls } from "./stalls.ts";
import { readTicket } from "./tickets.ts";
import { discardUpload, findUpload, finishUpload, listUnfinished, reserveUpload } from "./uploads.ts";

const CHUNK_TYPE = "application/offset+octet-stream";
const PASSED_HEADERS = /^(tus-|upload-|location$|connection$|content-(type|length)$)/;
/** How long a request on a dead connection may hold an upload that its owner has come back for. */
const TAKEOVER_MS = 200;

function createTus(platform: Platform): Server {
  const datastore = holdingOf(platform).openStore();
  datastore.extensions = ["creation", "termination"];
  return new Server({
    path: UPLOADS_PATH,
    datastore,
    maxSize: MAX_UPLOAD_BYTES,
    relativeLocation: true,
    lockDrainTimeout: TAKEOVER_MS,
    namingFunction: ({ url }) => url.slice(url.lastIndexOf("/") + 1),
  });
}

async function toRefusal(response: Response): Promise<Refusal> {
  const { status } = response;
  if (status === 404 || status === 410) return notFound(msg("That upload doesn't exist."));
  if (status === 409)
    return conflict("wrong_offset", msg("That is not where the upload stands. Ask with HEAD."));
  if (status === 413) return tooLarge(msg("That is more than the upload's Upload-Length."));
  if (status === 500)
    return unavailable("unavailable", msg("That part could not be saved. Try again.")).retryAfter(2);
  const reason = (await response.text()).trim();
  return status === 412
    ? new Refusal(412, "bad_upload", verbatim(reason))
    : badInput("bad_upload", verbatim(reason));
}

export function tusRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  const tus = createTus(platform);
  api.server.addContentTypeParser(CHUNK_TYPE, (_request, _payload, done) => done(null));

  /** Lets the library act on one upload, and puts its headers on the reply. */
  async function relay({ method, headers, raw }: FastifyRequest, reply: FastifyReply, id = "") {
    const passed = Object.entries(headers).filter(([name]) => PASSED_HEADERS.test(name));
    const request = new Request(`${platform.publicUrl}${UPLOADS_PATH}/${id}`, {
      method,
      headers: passed.map(([name, value]) => [name, String(value)]),
      ...(method === "PATCH" && { body: raw, duplex: "half" }),
    });
    const response = await tus.handleWeb(request);
    for (const [name, value] of response.headers) {
      if (PASSED_HEADERS.test(name) && !name.startsWith("content-")) reply.header(name, value);
    }
    if (!response.ok) throw await toRefusal(response);
    return response;
  }

  /** The quota counted the whole upload at its start. The disk is held only while bytes are being written. */
  const withDisk = <T>(bytes: number, work: () => Promise<T>) =>
    withRoom(platform, { ownerId: null, bytes, wasAdmitted: true }, work);

  /** Returns the upload's media, once all of it is there. */
  async function receive(upload: UploadRow, request: FastifyRequest, reply: FastifyReply) {
    const isWhole = async () =>
      Number((await relay(request, reply, upload.id)).headers.get("upload-offset")) >= upload.bytes;
    const finish = () => finishUpload(platform, upload);
    // HEAD finishes an upload too, in case the server stopped between the last byte and the reply.
    if (request.method === "HEAD") return (await isWhole()) ? withDisk(upload.bytes, finish) : null;

    const { "content-length": length = upload.bytes, "upload-offset": offset } = request.headers;
    const sentBytes = Math.min(Number(length), upload.bytes);
    const copiedBytes = Number(offset) + sentBytes < upload.bytes ? 0 : upload.bytes;
    return withDisk(sentBytes + copiedBytes, async () =>
      (await cuttingOffStalls(request, isWhole)) ? finish() : null,
    );
  }

  async function advance(upload: UploadRow, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const mediaId = upload.mediaId ?? (await receive(upload, request, reply));
    if (!mediaId) return;
    reply.headers({
      "tus-resumable": TUS_RESUMABLE,
      "upload-offset": upload.bytes,
      "upload-length": upload.bytes,
      [MEDIA_ID_HEADER]: mediaId,
    });
  }

  api.handle("OPTIONS /api/uploads", ({ request, reply }) => relay(request, reply));

  api.handle("GET /api/uploads", async ({ viewer }) =>
    (await listUnfinished(db, viewer.id)).map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
  );

  api.handle("POST /api/uploads", async ({ viewer, query, request, reply }) => {
    const length = String(request.headers["upload-length"]);
    if (!/^\d+$/.test(length))
      throw badInput("length_required", msg("Give the file's size in bytes, in the header Upload-Length."));
    const id = await reserveUpload(platform, {
      ownerId: viewer.id,
      bytes: Number(length),
      isForEditing: query.for === "editing",
      ticketAt: readTicket(platform, viewer.id, query.ticket),
    });
    await relay(request, reply, id).catch(async (error) => {
      await discardUpload(platform, id);
      throw error;
    });
    return reply.code(201).send();
  });

  api.handle("HEAD /api/uploads/:id", async ({ params, viewer, request, reply }) => {
    await advance(await findUpload(db, viewer.id, params.id), request, reply);
  });

  api.handle("PATCH /api/uploads/:id", async ({ params, viewer, request, reply }) => {
    const upload = await findUpload(db, viewer.id, params.id);
    if (request.headers["content-type"] !== CHUNK_TYPE) {
      throw new Refusal(415, "wrong_type", msg("Send the bytes as {chunkType}.", { chunkType: CHUNK_TYPE }));
    }
    await advance(upload, request, reply);
  });

  api.handle("DELETE /api/uploads/:id", async ({ params, viewer, reply }) => {
    const upload = await findUpload(db, viewer.id, params.id);
    if (upload.mediaId)
      throw conflict("upload_finished", msg("That upload has finished. Delete its media instead."));
    await discardUpload(platform, upload.id);
    reply.header("tus-resumable", TUS_RESUMABLE);
  });
}
