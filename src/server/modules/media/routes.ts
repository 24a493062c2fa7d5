import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import multipart from "@fastify/multipart";
import { MAX_UPLOAD_BYTES, TOO_LARGE } from "../../../contract/media.ts";
import { badInput, notFound, Refusal } from "../../platform/errors.ts";
import { type Api, sendFile } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { fileKey, SERVED_TYPES } from "./files.ts";
import { visibleTo } from "./grants.ts";
import { acceptFile } from "./intake.ts";
import { toMedia } from "./views.ts";

export function mediaRoutes(api: Api, platform: Platform): void {
  const { db, storage } = platform;
  api.server.register(multipart, { limits: { fileSize: MAX_UPLOAD_BYTES, files: 1, fields: 10 } });

  async function findVisible(id: number, viewer: Viewer | null) {
    const row = await db
      .selectFrom("media")
      .selectAll()
      .where("id", "=", id)
      .where(visibleTo(viewer))
      .executeTakeFirst();
    if (!row) throw notFound("upload");
    return row;
  }

  api.handle("POST /api/media", async ({ viewer, request }) => {
    const part = request.isMultipart() ? await request.file() : undefined;
    if (part?.fieldname !== "file")
      throw badInput("Send the file as multipart form data, in the field `file`.");
    return storage.withScratch(async (folder) => {
      const path = join(folder, "upload");
      await pipeline(part.file, createWriteStream(path));
      if (part.file.truncated) throw new Refusal(413, "too_large", TOO_LARGE);
      return acceptFile(platform, viewer.id, path);
    });
  });

  api.handle("GET /api/media/:id", async ({ params, viewer }) =>
    toMedia(await findVisible(params.id, viewer)),
  );

  api.handle("GET /api/media/:id/files/:name", async ({ params, viewer, request, reply }) => {
    const { id } = await findVisible(params.id, viewer);
    const type = SERVED_TYPES.get(params.name);
    if (!type) throw notFound("file");
    const file = { key: fileKey(id, params.name), type, cacheControl: "private, max-age=3600" };
    return sendFile(storage, file, request, reply);
  });
}
