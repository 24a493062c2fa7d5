import { z } from "zod";
import { MEDIA_KINDS } from "../media.ts";
import type { Calls } from "./call.ts";
import { id, idParams } from "./fields.ts";

export const mediaSchema = z
  .object({
    id,
    status: z.enum(["processing", "ready", "failed"]),
    kind: z.enum(MEDIA_KINDS),
    url: z.string().nullable(),
    posterUrl: z.string().nullable(),
    width: z.int().nullable(),
    height: z.int().nullable(),
    durationSeconds: z.number().nullable(),
    error: z.string().nullable(),
  })
  .meta({ id: "Media" });
export type Media = z.infer<typeof mediaSchema>;

export const mediaCalls = {
  "POST /api/media": {
    summary: "Upload a file in one request",
    access: "user",
    consumes: "multipart/form-data, with the file in the field `file`",
    reply: mediaSchema,
  },
  "GET /api/media/:id": {
    summary: "An upload and its state",
    access: "anyone",
    params: idParams,
    reply: mediaSchema,
  },
  "GET /api/media/:id/files/:name": {
    summary: "One of an upload's files, with Range support",
    access: "anyone",
    budget: "file",
    params: idParams.extend({ name: z.string().regex(/^[\w-]+\.\w+$/) }),
    produces: "application/octet-stream",
  },
} satisfies Calls;
