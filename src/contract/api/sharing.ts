import { z } from "zod";
import { CONTEST_KINDS } from "../sharing.ts";
import { timeZone } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { id, idParams, idText } from "./fields.ts";

const MAX_URL_LENGTH = 2_000;

const boardQuery = z.object({
  stage: idText.optional().meta({ description: "Counted from 1. By default, the latest that has begun." }),
});

const cardCall = {
  access: "user",
  budget: "card",
  params: idParams,
  query: z.object({
    timeZone: timeZone.default("UTC"),
    look: z
      .enum(["clip", "arena"])
      .default("clip")
      .meta({ description: "A frame of your own clip, even while it is sealed, or the arena's art." }),
  }),
  produces: "image/jpeg",
} as const;

const winParams = idParams.extend({ kind: z.enum(CONTEST_KINDS) });

/** What a 202 says of a battle's video. */
export interface VideoProgress {
  progress: number;
}

export const sharingCalls = {
  "GET /api/battles/:id/video.mp4": {
    summary:
      "The battle as one upright video, with Range support. 202 with `Retry-After` and its `progress`, from 0 to 1, while it is made. 409 `sealed`, `no_clips` or `cancelled`. 503 `videos_busy` or `video_failed`",
    access: "anyone",
    budget: "file",
    params: idParams,
    produces: "video/mp4",
  },
  "GET /api/battles/:id/card.jpg": {
    summary: "Your own 1080 by 1920 card: “Vote for me” until voting ends, or the winner's. Otherwise 404",
    ...cardCall,
  },
  "GET /api/tournaments/:id/card.jpg": {
    summary: "Your own 1080 by 1920 card: for your match or qualifier, or the champion's. Otherwise 404",
    ...cardCall,
  },
  "GET /api/me/wins/:kind/:id": {
    summary: "Whether you have been shown your win of a battle or a tournament",
    access: "user",
    params: winParams,
    reply: z.object({ isCelebrated: z.boolean() }),
    provides: [],
  },
  "PUT /api/me/wins/:kind/:id/celebrated": {
    summary: "Note that you have been shown it",
    access: "user",
    budget: "mark",
    whileSuspended: true,
    params: winParams,
    invalidates: [],
  },
  "GET /api/battles/:id/picture.jpg": {
    summary: "The 1200 by 630 picture that a link to the battle shows",
    access: "anyone",
    budget: "picture",
    params: idParams,
    produces: "image/jpeg",
  },
  "GET /api/tournaments/:id/picture.jpg": {
    summary: "A picture of a stage's bracket, tables or ranking",
    access: "anyone",
    budget: "picture",
    params: idParams,
    query: boardQuery.extend({
      shape: z
        .enum(["wide", "square"])
        .default("wide")
        .meta({ description: "1200 by 630 for links, or 1440 by 1440 for posting." }),
    }),
    produces: "image/jpeg",
  },
  "GET /api/oembed": {
    summary: "The oEmbed answer for a battle's or a tournament's address",
    access: "anyone",
    query: z.object({
      url: z.string().max(MAX_URL_LENGTH),
      maxwidth: idText.optional(),
      maxheight: idText.optional(),
      format: z.enum(["json", "xml"]).default("json").meta({ description: "`xml` gets a 501." }),
    }),
    reply: z.object({
      version: z.literal("1.0"),
      type: z.literal("rich"),
      title: z.string(),
      provider_name: z.string(),
      provider_url: z.string(),
      html: z.string(),
      width: id,
      height: id,
    }),
    provides: [],
  },
} satisfies Calls;
