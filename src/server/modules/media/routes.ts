import multipart from "@fastify/multipart";
import { msg } from "../../../contract/words.ts";
import { conflict, notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { removeCaptions, setCaptions } from "./editing/captions.ts";
import { setAltText, setCover } from "./editing/details.ts";
import { trimMedia } from "./editing/trim.ts";
import { createFileCheck, SHARED_SECONDS } from "./file-access.ts";
import { pendingFileRequested } from "./files.ts";
import { findEditable, findOwned, visibleTo } from "./grants.ts";
import { receiveForm } from "./intake/form.ts";
import { issueTicket } from "./intake/tickets.ts";
import { tusRoutes } from "./intake/tus-routes.ts";
import { retryProcessing } from "./processing/process.ts";
import { deleteUnused } from "./removal.ts";
import { sendMediaFile } from "./send.ts";
import { listUploads, readUsage } from "./usage.ts";
import { viewMedia } from "./views.ts";

export function mediaRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  const checkFile = createFileCheck(db);
  api.server.register(multipart);
  tusRoutes(api, platform);

  api.handle("POST /api/media", ({ viewer, request, once }) =>
    receiveForm(platform, viewer.id, request, once),
  );

  api.handle("POST /api/camera/ticket", async ({ viewer }) => ({
    ticket: await issueTicket(platform, viewer.id),
  }));

  api.handle("GET /api/media", ({ viewer, query }) => listUploads(db, viewer.id, query));

  api.handle("GET /api/media/usage", ({ viewer }) => readUsage(platform, db, viewer.id));

  api.handle("GET /api/media/:id", async ({ params, viewer }) => {
    const { id } = await db
      .selectFrom("media")
      .select("id")
      .where("id", "=", params.id)
      .where(visibleTo(viewer))
      .executeTakeFirstOrThrow(() => notFound(msg("That upload doesn't exist.")));
    return viewMedia(db, id);
  });

  api.handle(
    "GET /api/media/:id/files/:name",
    async ({ params: { id, name }, query, viewer, request, reply }) => {
      const file = await checkFile(viewer, id, name);
      if (!file) throw notFound(msg("That file doesn't exist."));
      const { isPublic, bytes } = file;
      if (bytes === null) await platform.jobs.announce(db, pendingFileRequested, { mediaId: id });
      const cacheControl = isPublic ? `public, max-age=${SHARED_SECONDS}` : "private, max-age=3600";
      return sendMediaFile(
        platform,
        { id, name, cacheControl, isRead: query.for === "saving" },
        request,
        reply,
      );
    },
  );

  api.handle("PATCH /api/media/:id", async ({ params, body, viewer }) => {
    const media = await findEditable(db, viewer.id, params.id);
    if (body.coverSeconds !== undefined) await setCover(platform, media, body.coverSeconds);
    if (body.altText !== undefined) await setAltText(platform, media, body.altText);
    return viewMedia(db, media.id);
  });

  api.handle("DELETE /api/media/:id", async ({ params, viewer }) => {
    const { id } = await findOwned(db, viewer.id, params.id);
    if (await deleteUnused(platform, id)) return;
    throw conflict("media_in_use", msg("That upload is in use. Remove it from there first."));
  });

  api.handle("POST /api/media/:id/retry", async ({ params, viewer }) => {
    await retryProcessing(platform, viewer.id, params.id);
    return viewMedia(db, params.id);
  });

  api.handle("POST /api/media/:id/trim", ({ params, body, viewer, once }) =>
    trimMedia(platform, viewer.id, { ...body, mediaId: params.id }, once),
  );

  api.handle("PUT /api/media/:id/captions/:language", async ({ params, viewer, request }) => {
    const media = await findEditable(db, viewer.id, params.id);
    await setCaptions(platform, media, params.language, request);
    return viewMedia(db, media.id);
  });

  api.handle("DELETE /api/media/:id/captions/:language", async ({ params, viewer }) => {
    await removeCaptions(platform, viewer.id, params.id, params.language);
    return viewMedia(db, params.id);
  });
}
