import { Readable } from "node:stream";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { createOwnerCheck, loadMe } from "../accounts/index.ts";
import { writeArchive } from "./archive.ts";
import { deleteAccount, eraseAgain, eraseAgainJob, loadOutlook } from "./deletion.ts";

/** Exports and deletes accounts, through the `personalData` hooks of `modules`. It knows none of their tables. */
export function privacyModule(platform: Platform, modules: Module[]): Module {
  const { db, limits, log } = platform;
  return {
    name: "privacy",
    jobs: [eraseAgainJob.handle(({ userId }) => eraseAgain(db, modules, userId))],
    routes(api) {
      const checkOwner = createOwnerCheck(platform);

      api.handle("GET /api/me/export/allowance", ({ viewer }) =>
        limits.check("dataExport", `user:${viewer.id}`),
      );

      api.handle("GET /api/me/export", async ({ viewer, reply }) => {
        const owner = await loadMe(db, viewer.id);
        const pipe = new TransformStream<Uint8Array, Uint8Array>();
        const archive = Readable.fromWeb(pipe.readable);
        writeArchive(platform, modules, owner, pipe.writable).catch((err) => {
          // A download that was cancelled is no fault.
          if (!archive.destroyed) log.error({ err }, "could not write an archive");
          archive.destroy(err);
        });
        return reply
          .type("application/zip")
          .header("content-disposition", `attachment; filename="versus-${owner.username}.zip"`)
          .header("cache-control", "private, no-store")
          .send(archive);
      });

      api.handle("GET /api/me/deletion", ({ viewer }) => loadOutlook(db, modules, viewer.id));

      api.handle("POST /api/me/deletion", async ({ viewer, body, request }) => {
        await checkOwner(viewer.id, body, request);
        await deleteAccount(db, modules, viewer.id);
      });
    },
  };
}
