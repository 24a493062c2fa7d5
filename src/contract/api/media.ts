import { z } from "zod";
import { MEDIA_KINDS, MEDIA_LIMITS } from "../media.ts";
import { msg, t } from "../words.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, paging, paragraphs, timestamp } from "./fields.ts";

const picture = z.object({ url: z.string(), width: z.int(), height: z.int() });

export const mediaSchema = z
  .object({
    id,
    status: z.enum(["processing", "ready", "failed"]),
    kind: z.enum(MEDIA_KINDS),
    url: z.string().nullable().meta({ description: "The best file that exists so far." }),
    posterUrl: z.string().nullable().meta({ description: "A video's cover, or a still JPEG of a photo." }),
    width: z.int().nullable(),
    height: z.int().nullable(),
    durationSeconds: z.number().nullable(),
    error: z.string().nullable(),
    errorCode: z
      .string()
      .nullable()
      .meta({ description: "Why it failed, such as `damaged`, or `withheld` by a moderator." }),
    renditions: z
      .array(
        picture.extend({
          label: z.string(),
          bitrate: count,
          isDraft: z.boolean().meta({ description: "It has half the frames, and is about to be replaced." }),
        }),
      )
      .meta({ description: "A video's qualities that exist so far, smallest first. Bitrates are in bit/s." }),
    variants: z.array(picture).meta({ description: "A photo's sizes, smallest first." }),
    placeholder: z.string().nullable().meta({ description: "A tiny picture as a data: URL, to blur." }),
    waveform: z.array(z.int()).nullable().meta({ description: "Audio's level over time, from 0 to 100." }),
    coverSeconds: z.number().nullable().meta({ description: "When the poster's frame is shown." }),
    altText: z.string(),
    isOneTake: z.boolean().meta({
      description: "It came with the camera's ticket, and its picture was not cut, joined or lettered here.",
    }),
    captions: z.array(
      z.object({ language: z.string(), label: z.string(), isAutomatic: z.boolean(), url: z.string() }),
    ),
    transcription: z
      .enum(["waiting", "no_speech", "failed"])
      .nullable()
      .meta({ description: "Why it has no automatic captions yet, if they were tried." }),
  })
  .meta({ id: "Media" });
export type Media = z.infer<typeof mediaSchema>;

const ownUpload = z.object({
  media: mediaSchema,
  bytes: count.meta({ description: "What it takes of your quota." }),
  uses: z.array(z.string()).meta({ description: "What keeps it, such as `post:12`, or `site`." }),
  createdAt: timestamp,
});
export type OwnUpload = z.infer<typeof ownUpload>;

export const seconds = z.number().min(0).max(MEDIA_LIMITS.audioSeconds);
// not-text: for OpenAPI
const FILE_FORM = "multipart/form-data, with the file in the field `file`";

export const languageCode = z
  .string()
  .regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i, { error: () => t("Use a language code like en or pt-BR.") });

const captionParams = idParams.extend({ language: languageCode });

const resumable = {
  access: "user",
  budget: "uploadChunk",
  params: z.object({ id: z.string().regex(/^[\w-]{1,64}$/) }),
} as const;

export const mediaCalls = {
  "POST /api/media": {
    summary: "Upload a file in one request",
    access: "user",
    budget: "upload",
    consumes: FILE_FORM,
    reply: mediaSchema,
    creates: { what: msg("upload"), page: "/storage" },
    invalidates: ["storage"],
  },
  "GET /api/media": {
    summary: "Your uploads that take storage, largest first",
    access: "user",
    query: z.object(paging(30)),
    reply: z.array(ownUpload),
    provides: ["storage"],
  },
  "GET /api/uploads": {
    summary: "Your unfinished resumable uploads",
    access: "user",
    reply: z.array(z.object({ id: z.string(), bytes: count, createdAt: timestamp })),
    provides: ["storage"],
  },
  "OPTIONS /api/uploads": {
    summary: "tus 1.0: the extensions and size that are supported",
    access: "anyone",
  },
  "POST /api/uploads": {
    summary: "tus 1.0: start a resumable upload of Upload-Length bytes. Answers 201 with its Location",
    access: "user",
    query: z.object({
      for: z
        .literal("editing")
        .optional()
        .meta({ description: "It is only a source for a render, so it gets one rendition." }),
      ticket: z.string().max(100).optional().meta({ description: "From `POST /api/camera/ticket`." }),
    }),
    invalidates: [],
  },
  "POST /api/camera/ticket": {
    summary: "Say that a take is about to begin. An upload that carries the ticket counts as recorded here",
    access: "user",
    budget: "uploadChunk",
    reply: z.object({ ticket: z.string() }),
    invalidates: [],
  },
  "HEAD /api/uploads/:id": {
    summary: "tus 1.0: how much has arrived, in Upload-Offset, and Media-Id once it all has",
    ...resumable,
  },
  "PATCH /api/uploads/:id": {
    summary: "tus 1.0: send more. The last one answers with Media-Id",
    consumes: "application/offset+octet-stream",
    ...resumable,
    invalidates: [],
  },
  "DELETE /api/uploads/:id": {
    summary: "tus 1.0: cancel an unfinished upload",
    ...resumable,
    invalidates: ["storage"],
  },
  "GET /api/media/usage": {
    summary: "How much of your storage quota is used",
    access: "user",
    reply: z.object({ usedBytes: count, quotaBytes: count }),
    provides: ["storage"],
  },
  "GET /api/media/:id": {
    summary: "An upload and its state",
    access: "anyone",
    params: idParams,
    reply: mediaSchema,
    provides: ["media:id"],
  },
  "PATCH /api/media/:id": {
    summary: "Change your upload's alt text, or a ready video's cover",
    access: "user",
    budget: "upload",
    params: idParams,
    body: z.object({
      altText: paragraphs(MEDIA_LIMITS.altTextCharacters).optional(),
      coverSeconds: seconds.optional(),
    }),
    reply: mediaSchema,
    invalidates: ["media:id", "storage", "posts", "post"],
  },
  "DELETE /api/media/:id": {
    summary: "Delete an upload that nothing uses",
    access: "user",
    params: idParams,
    invalidates: ["media:id", "storage", "posts", "post"],
  },
  "POST /api/media/:id/retry": {
    summary: "Process a failed upload again",
    access: "user",
    params: idParams,
    reply: mediaSchema,
    invalidates: ["media:id", "storage", "posts", "post"],
  },
  "POST /api/media/:id/trim": {
    summary: "Make a new upload from a part of your video or audio, which may still be processing",
    access: "user",
    budget: "upload",
    params: idParams,
    body: z.object({ startSeconds: seconds, endSeconds: seconds }),
    reply: mediaSchema,
    creates: { what: msg("trim"), page: "/storage" },
    invalidates: ["storage"],
  },
  "PUT /api/media/:id/captions/:language": {
    summary: "Add or replace captions, from a WebVTT or SRT file",
    access: "user",
    budget: "upload",
    params: captionParams,
    consumes: FILE_FORM,
    reply: mediaSchema,
    invalidates: ["media:id", "storage", "posts", "post"],
  },
  "DELETE /api/media/:id/captions/:language": {
    summary: "Remove captions",
    access: "user",
    params: captionParams,
    reply: mediaSchema,
    invalidates: ["media:id", "storage", "posts", "post"],
  },
  "GET /api/media/:id/files/:name": {
    summary: "One of an upload's files, with Range support",
    access: "anyone",
    budget: "file",
    params: idParams.extend({ name: z.string().regex(/^[\w-]+\.\w+$/) }),
    query: z.object({
      for: z
        .literal("saving")
        .optional()
        .meta({ description: "The site sends it itself, and never redirects to a bucket." }),
    }),
    produces: "application/octet-stream",
  },
} satisfies Calls;
