import { z } from "zod";
import { END_REASONS, LIVE_LIMITS, RECORDING_STATES, STREAM_STATUSES } from "../live.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, line, paging, paragraphs, timestamp } from "./fields.ts";
import { mediaSchema } from "./media.ts";

export const streamSchema = z
  .object({
    id,
    title: z.string(),
    description: z.string(),
    creator: personSchema,
    battleId: id.nullable(),
    status: z.enum(STREAM_STATUSES),
    onAir: z.boolean().meta({ description: "False before the start, during a drop and after the end." }),
    isReplay: z.boolean(),
    ticketPrice: count,
    mayWatch: z.boolean().meta({ description: "False while you lack a ticket." }),
    videoUrl: z
      .string()
      .nullable()
      .meta({ description: "An HLS playlist while live, then the replay's MP4." }),
    whepUrl: z.string().nullable().meta({ description: "Null if it can't be watched by WebRTC." }),
    thumbnail: z.string().nullable(),
    replay: mediaSchema.nullable(),
    viewers: count.meta({ description: "Watching now." }),
    views: count,
    likes: count,
    isLiked: z.boolean(),
    slowSeconds: count,
    recording: z.enum(RECORDING_STATES).nullable().meta({ description: "For its owner alone." }),
    endReason: z.enum(END_REASONS).nullable(),
    startedAt: timestamp.nullable(),
    endedAt: timestamp.nullable(),
  })
  .meta({ id: "Stream" });
export type Stream = z.infer<typeof streamSchema>;

const ownStreamSchema = streamSchema.extend({ whipUrl: z.string(), rtmpUrl: z.string() });
export type OwnStream = z.infer<typeof ownStreamSchema>;

const newStreamSchema = z.object({
  title: line(LIVE_LIMITS.titleLength).min(1, { error: () => t("Give your stream a title.") }),
  description: paragraphs(LIVE_LIMITS.descriptionLength).optional(),
  ticketPrice: z
    .int()
    .optional()
    .meta({ description: "From 100 to 5,000 credits. Needs the influencer agreement." }),
  battleId: id.optional().meta({ description: "A live battle in which you have a seat." }),
});
export type NewStream = z.infer<typeof newStreamSchema>;

const hookSchema = z.object({
  action: z.string(),
  path: z.string().default(""),
  query: z.string().default(""),
  password: z.string().default(""),
});
export type HookQuestion = z.infer<typeof hookSchema>;

const fileParams = z.object({
  id: idParams.shape.id,
  name: z.string().regex(/^[\w-]{1,100}(\.[\w-]{1,40}){1,2}$/),
});
const sessionParams = z.object({ id: idParams.shape.id, session: z.guid() });
const signalling = { access: "anyone", budget: "signalling" } as const;
const offer = {
  ...signalling,
  params: idParams,
  consumes: "application/sdp",
  produces: "application/sdp",
} as const;
const session = { ...signalling, params: sessionParams } as const;
const candidates = { ...session, consumes: "application/trickle-ice-sdpfrag" } as const;
const position = z
  .string()
  .regex(/^\d{1,9}$/)
  .optional();

export const liveCalls = {
  "POST /api/live/:id/whip": {
    summary: "WHIP: broadcast, with the stream's secret",
    ...offer,
    query: z.object({ key: z.string().max(100).default("") }),
    invalidates: [],
  },
  "PATCH /api/live/:id/whip/:session": { summary: "WHIP: add candidates", ...candidates, invalidates: [] },
  "DELETE /api/live/:id/whip/:session": { summary: "WHIP: hang up", ...session, invalidates: [] },
  "POST /api/live/:id/whep": {
    summary: "WHEP: watch by WebRTC. On 503, use HLS",
    whileSuspended: true,
    ...offer,
    invalidates: [],
  },
  "PATCH /api/live/:id/whep/:session": {
    summary: "WHEP: add candidates",
    whileSuspended: true,
    ...candidates,
    invalidates: [],
  },
  "DELETE /api/live/:id/whep/:session": {
    summary: "WHEP: hang up",
    whileSuspended: true,
    ...session,
    invalidates: [],
  },
  "GET /api/live/:id/hls/:name": {
    summary: "A low-latency HLS playlist or segment",
    access: "anyone",
    budget: "liveVideo",
    params: fileParams,
    query: z.object({ _HLS_msn: position, _HLS_part: position, _HLS_skip: z.enum(["YES", "v2"]).optional() }),
    produces: "application/octet-stream",
  },
  "GET /api/live/:id/thumbnail": {
    summary: "A recent picture of a live stream",
    access: "anyone",
    budget: "file",
    params: idParams,
    produces: "image/jpeg",
  },
  "GET /api/live/:id/replay/:name": {
    summary: "A file of a premium stream's replay",
    access: "anyone",
    budget: "file",
    params: fileParams,
    produces: "application/octet-stream",
  },
  "POST /api/live/hook": {
    summary: "For MediaMTX, with the site's secret: whether to allow a request",
    access: "anyone",
    budget: "liveVideo",
    body: hookSchema,
    invalidates: [],
  },
  "GET /api/live-videos": {
    summary: "Streams on air, and then recent replays",
    access: "anyone",
    query: z.object(paging(12)),
    reply: z.array(streamSchema),
    provides: ["streams"],
  },
  "GET /api/live/setup": {
    summary: "Whether you can go live, and your unfinished stream",
    access: "user",
    reply: z.object({
      obstacle: z.string().nullable().meta({ description: "Why you can't, such as what to install." }),
      current: ownStreamSchema.nullable(),
    }),
    provides: ["streams"],
  },
  "POST /api/live": {
    summary: "Make a stream, and get the addresses to broadcast to",
    access: "user",
    body: newStreamSchema,
    reply: ownStreamSchema,
    creates: { what: msg("stream"), page: "/live/:id" },
    invalidates: ["streams"],
  },
  "GET /api/live/:id": {
    summary: "A stream",
    access: "anyone",
    params: idParams,
    reply: streamSchema,
    provides: ["stream:id"],
  },
  "POST /api/live/:id/key": {
    summary: "Owner: get a new secret, which cuts off whoever has the old one",
    access: "user",
    params: idParams,
    reply: ownStreamSchema,
    invalidates: ["stream:id", "streams"],
  },
  "POST /api/live/:id/end": {
    summary: "Owner or moderator: end it at once",
    access: "user",
    params: idParams,
    body: z.object({ reason: line(LIVE_LIMITS.descriptionLength).optional() }),
    reply: streamSchema,
    invalidates: ["stream:id", "streams"],
  },
  "DELETE /api/live/:id/replay": {
    summary: "Owner: delete the replay",
    access: "user",
    params: idParams,
    invalidates: ["stream:id", "streams"],
  },
} satisfies Calls;
