import { BACKUP_LIMITS } from "../../../../contract/backups.ts";
import { msg } from "../../../../contract/words.ts";
import { recordStaffAction } from "../../../platform/audit.ts";
import type { Shelf } from "../../../platform/backup/shelf.ts";
import { readClock, transact } from "../../../platform/database/index.ts";
import { forbidden, notFound, unavailable } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import { sendFile } from "../../../platform/http/send-file.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSameSecret, keyedHash } from "../../../platform/secrets.ts";
import { BucketError } from "../../../platform/storage/index.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { createOwnerCheck } from "../../accounts/index.ts";
import { findBackup, listBackups } from "./catalogue.ts";
import { startBackup } from "./jobs.ts";
import { signalAdmins } from "./state.ts";
import { bucketFailed, loadStatus, NEEDS_BUCKET } from "./status.ts";

function explainBucket(error: unknown): never {
  throw error instanceof BucketError ? unavailable("bucket_failed", bucketFailed(error)) : error;
}

export function backupRoutes(api: Api, platform: Platform, shelf: Shelf | null): void {
  const { db, folder } = platform;
  const checkOwner = createOwnerCheck(platform);

  /** Tied to one login, so it is of no use to whoever finds it in a log or a history. */
  const passFor = (viewer: Viewer, name: string, endsAt: number) =>
    `${endsAt}.${keyedHash(folder, `backup pass:${viewer.sessionId}:${name}:${endsAt}`)}`;

  async function shelfWith(name: string): Promise<Shelf> {
    if (shelf && (await findBackup(shelf, name).catch(explainBucket))) return shelf;
    throw notFound(msg("That backup doesn't exist."));
  }

  api.handle("GET /api/admin/backups", () => listBackups(shelf).catch(explainBucket));
  api.handle("GET /api/admin/backups/status", () => loadStatus(platform, shelf));

  api.handle("POST /api/admin/backups", ({ viewer, once }) =>
    once(async (tx) => {
      if (!shelf) throw unavailable("needs_bucket", NEEDS_BUCKET);
      if (await startBackup(platform, tx))
        await recordStaffAction(tx, { actorId: viewer.id, action: "backup_started", subject: "site" });
    }),
  );

  api.handle("POST /api/admin/backups/:name/pass", async ({ params: { name }, body, viewer, request }) => {
    await shelfWith(name);
    await checkOwner(viewer.id, body, request);
    const action = "backup_downloaded";
    await recordStaffAction(db, { actorId: viewer.id, action, subject: "site", detail: name });
    const endsAt = (await readClock(db)).getTime() + BACKUP_LIMITS.passMinutes * 60_000;
    return { pass: passFor(viewer, name, endsAt) };
  });

  api.handle(
    "GET /api/admin/backups/:name/file",
    async ({ params: { name }, query, viewer, request, reply }) => {
      const holder = await shelfWith(name);
      const endsAt = Number.parseInt(query.pass, 10);
      if (
        !isSameSecret(query.pass, passFor(viewer, name, endsAt)) ||
        endsAt < (await readClock(db)).getTime()
      )
        throw forbidden("dead_pass", msg("That download has expired. Start it again from the console."));
      reply.header("content-disposition", `attachment; filename="${name}"`);
      const file = { key: name, type: "application/octet-stream", cacheControl: "private, no-store" };
      return sendFile(holder, file, request, reply);
    },
  );

  api.handle("DELETE /api/admin/backups/:name", async ({ params: { name }, viewer }) => {
    const holder = await shelfWith(name);
    await transact(db, async (tx) => {
      const action = "backup_deleted";
      await recordStaffAction(tx, { actorId: viewer.id, action, subject: "site", detail: name });
      await holder.remove(name).catch(explainBucket);
      await signalAdmins(platform, tx);
    });
  });
}
