import { z } from "zod";
import type { Calls } from "./call.ts";
import { id, idParams, idText } from "./fields.ts";

const MAX_URL_LENGTH = 2_000;

const boardQuery = z.object({
  stage: idText.optional().meta({ description: "Counted from 1. By default, the latest that has begun." }),
});

export const sharingCalls = {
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
