// Uploads in one request, as a multipart form.
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { FastifyRequest } from "fastify";
import { MAX_UPLOAD_BYTES, TOO_LARGE } from "../../../../contract/media.ts";
import { transact } from "../../../platform/database/index.ts";
import { badInput, Refusal } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { assertDiskRoom, assertQuota, explainFullDisk } from "../room.ts";
import { acceptFile, inspectFile } from "./accept.ts";

/** Room for a form's boundaries and small fields. */
const FORM_OVERHEAD_BYTES = 64 * 1024;

export const tooLarge = (message = TOO_LARGE) => new Refusal(413, "too_large", message);
const noFile = () => badInput("Send the file as multipart form data, in the field `file`.");

/** Streams a form's file to `path`, and says whether all of it fitted. */
export async function saveFormFile(
  request: FastifyRequest,
  path: string,
  maxBytes: number,
): Promise<boolean> {
  const limits = { fileSize: maxBytes, files: 1, fields: 10, fieldSize: FORM_OVERHEAD_BYTES };
  const part = await request.file({ limits }).catch(() => undefined);
  if (part?.fieldname !== "file") throw noFile();
  await pipeline(part.file, createWriteStream(path)).catch((error) => {
    if (error.syscall) explainFullDisk(error);
    throw badInput("The upload broke off before its end. Send it again.", "cut_off");
  });
  return !part.file.truncated;
}

export async function receiveForm(platform: Platform, ownerId: number, request: FastifyRequest) {
  const { db, storage } = platform;
  const leastBytes = Math.max(Number(request.headers["content-length"] ?? 0) - FORM_OVERHEAD_BYTES, 0);
  if (leastBytes > MAX_UPLOAD_BYTES) throw tooLarge();
  await assertDiskRoom(platform, leastBytes);
  await assertQuota(platform, db, ownerId, leastBytes);

  return storage.withScratch(async (folder) => {
    const path = join(folder, "upload");
    if (!(await saveFormFile(request, path, MAX_UPLOAD_BYTES))) throw tooLarge();
    const arrival = await inspectFile(path);
    return transact(db, async (tx) => {
      await assertQuota(platform, tx, ownerId, arrival.bytes);
      return acceptFile(platform, tx, ownerId, arrival);
    });
  });
}
