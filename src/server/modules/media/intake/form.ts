// Uploads in one request, as a multipart form.

import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { FastifyRequest } from "fastify";
import type { Media } from "../../../../contract/api/media.ts";
import { MAX_UPLOAD_BYTES, TOO_LARGE } from "../../../../contract/media.ts";
import { msg } from "../../../../contract/words.ts";
import { badInput, Refusal } from "../../../platform/errors.ts";
import type { Once } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { assertQuota, overQuota, withRoom } from "../room.ts";
import { readUsage } from "../usage.ts";
import { viewMedia } from "../views.ts";
import { acceptFile, inspectFile, withStored } from "./accept.ts";
import { cutOff, cuttingOffStalls } from "./stalls.ts";

/** Room for a form's boundaries and small fields. */
const FORM_OVERHEAD_BYTES = 64 * 1024;

export const tooLarge = (message = TOO_LARGE) => new Refusal(413, "too_large", message);
const noFile = () =>
  badInput("file_required", msg("Send the file as multipart form data, in the field `file`."));

/** Streams a form's file to `path`, and says whether all of it fitted. */
export function saveFormFile(request: FastifyRequest, path: string, maxBytes: number): Promise<boolean> {
  return cuttingOffStalls(request, async () => {
    const limits = { fileSize: maxBytes, files: 1, fields: 10, fieldSize: FORM_OVERHEAD_BYTES };
    const part = await request.file({ limits }).catch(() => undefined);
    if (part?.fieldname !== "file") throw noFile();
    await pipeline(part.file, createWriteStream(path)).catch((error) => {
      throw error.syscall ? error : cutOff();
    });
    return !part.file.truncated;
  });
}

/** How large the form's file may be, and the refusal for one that turns out larger. */
async function allowanceOf(platform: Platform, ownerId: number, { headers }: FastifyRequest) {
  const length = Number(headers["content-length"]);
  if (length > MAX_UPLOAD_BYTES + FORM_OVERHEAD_BYTES) throw tooLarge();
  if (length >= 0) return { bytes: Math.min(length, MAX_UPLOAD_BYTES), excess: tooLarge() };
  // A sender that names no length may send anything, so it needs all the room that it could use.
  const { usedBytes, quotaBytes } = await readUsage(platform, platform.db, ownerId);
  const left = Math.max(quotaBytes - usedBytes, 1);
  if (left >= MAX_UPLOAD_BYTES) return { bytes: MAX_UPLOAD_BYTES, excess: tooLarge() };
  return { bytes: left, excess: overQuota(left, quotaBytes) };
}

export async function receiveForm(
  platform: Platform,
  ownerId: number,
  request: FastifyRequest,
  once: Once<Media>,
) {
  const { bytes, excess } = await allowanceOf(platform, ownerId, request);
  return withRoom(platform, { ownerId, bytes }, (release) =>
    platform.storage.withScratch(async (folder) => {
      const path = join(folder, "upload");
      if (!(await saveFormFile(request, path, bytes))) throw excess;
      const hash = createHash("sha256");
      await pipeline(createReadStream(path), hash);
      return withStored(platform, await inspectFile(path), (stored) =>
        once(async (tx) => {
          await release(tx);
          await assertQuota(platform, tx, ownerId, stored.bytes);
          return viewMedia(tx, await acceptFile(platform, tx, ownerId, stored));
        }, hash.digest("hex")),
      );
    }),
  );
}
