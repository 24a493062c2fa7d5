import { z } from "zod";
import { DUET_LAYOUTS, EDIT_LIMITS as LIMITS, PLAIN_TEXT, TEXT_LOOKS } from "../edits.ts";
import { msg, t } from "../words.ts";
import type { Calls } from "./call.ts";
import { id, paragraphs } from "./fields.ts";
import { mediaSchema, seconds } from "./media.ts";

const share = z.number().min(0).max(1);
const part = {
  start: seconds.default(0),
  end: seconds.optional().meta({ description: "By default, the end." }),
};

const textSchema = z.object({
  text: paragraphs(LIMITS.textCharacters).min(1, { error: () => t("Write something first.") }),
  ...part,
  x: share.default(PLAIN_TEXT.x).meta({ description: "Its middle, as a share of the picture's width." }),
  y: share.default(PLAIN_TEXT.y),
  size: z
    .number()
    .min(LIMITS.smallestText)
    .max(LIMITS.largestText)
    .default(PLAIN_TEXT.size)
    .meta({ description: "The type's height, as a share of the picture's short side." }),
  colour: z
    .string()
    .regex(/^#[\da-f]{6}$/i, { error: () => t("Give a colour like #ffcc00.") })
    .default(PLAIN_TEXT.colour),
  look: z.enum(TEXT_LOOKS).default(PLAIN_TEXT.look),
});

const soundSchema = z
  .object({
    mediaId: id.optional().meta({ description: "Audio or a video that you uploaded." }),
    trackId: id.optional().meta({ description: "A track that is hosted here." }),
    start: seconds.default(0).meta({ description: "Where in the sound the clip begins." }),
    volume: share.default(1),
  })
  .refine(({ mediaId, trackId }) => !mediaId !== !trackId, {
    error: () => t("Give the sound either a mediaId or a trackId."),
  });

const editSchema = z.object({
  clips: z
    .array(z.object({ mediaId: id, ...part }))
    .min(1, { error: () => t("Add a clip first.") })
    .max(LIMITS.clips, {
      error: () => t("Join at most {count, plural, one {# clip} other {# clips}}.", { count: LIMITS.clips }),
    }),
  clipVolume: share.default(1).meta({
    description: "The clips' own sound, against the rest. The mix is then levelled, as an upload is.",
  }),
  sound: soundSchema.nullish(),
  duet: z
    .object({ postId: id, layout: z.enum(DUET_LAYOUTS).default("beside"), volume: share.default(1) })
    .nullish()
    .meta({ description: "A public clip that plays in step with yours." }),
  texts: z
    .array(textSchema)
    .max(LIMITS.texts, {
      error: () => t("Add at most {count, plural, one {# text} other {# texts}}.", { count: LIMITS.texts }),
    })
    .default([]),
  coverSeconds: seconds.optional(),
});
export type EditList = z.input<typeof editSchema>;
export type ParsedEditList = z.output<typeof editSchema>;

export const studioCalls = {
  "POST /api/media/render": {
    summary: "Make a new upload by cutting and joining yours, with a sound and texts. Times are in seconds",
    access: "user",
    budget: "upload",
    body: editSchema,
    reply: mediaSchema,
    creates: { what: msg("clip"), page: "/storage" },
    invalidates: ["storage"],
  },
} satisfies Calls;
