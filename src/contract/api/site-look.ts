import { z } from "zod";
import { LOOK_LIMITS, type Shades } from "../look.ts";
import { t } from "../words.ts";
import type { Calls } from "./call.ts";
import { id, line } from "./fields.ts";

const colour = z
  .string()
  .regex(/^#[\da-f]{6}$/i, { error: () => t("Give a colour like #ffcc00.") })
  .toLowerCase();

const coloursSchema = z.object({
  main: colour.nullable().default(null).meta({ description: "For buttons and links." }),
  left: colour.nullable().default(null).meta({ description: "Heart's side, which is made deep." }),
  right: colour.nullable().default(null).meta({ description: "Fire's side, which is made bright." }),
});
export type Colours = z.infer<typeof coloursSchema>;

const shadesSchema = z
  .record(z.string(), z.string())
  .meta({ description: "The readable shades that follow from the colours." }) as unknown as z.ZodType<
  Shades,
  Shades
>;

const pictureSchema = z.object({ mediaId: id, url: z.string(), width: z.int(), height: z.int() });
export type LookPicture = z.infer<typeof pictureSchema>;

const crownName = line(LOOK_LIMITS.crownLength).min(1, { error: () => t("Give both names, or neither.") });

const choicesSchema = z.object({
  shortName: line(LOOK_LIMITS.shortNameLength).nullable().default(null),
  colours: coloursSchema.prefault({}),
  logoMediaId: id.nullable().default(null),
  bannerMediaId: id.nullable().default(null),
  bannerTitle: line(LOOK_LIMITS.bannerTitleLength).default(""),
  bannerText: line(LOOK_LIMITS.bannerTextLength).default(""),
  crown: z.object({ one: crownName, many: crownName }).nullable().default(null),
  usesOwnClips: z.boolean().default(false),
});
export type LookChoices = z.infer<typeof choicesSchema>;

const text = z.string();

export const lookSchema = z
  .object({
    version: text.meta({ description: "Changes with the logo or the colours." }),
    shortName: text.nullable(),
    colours: z.object({ main: text.nullable(), left: text.nullable(), right: text.nullable() }),
    shades: shadesSchema,
    markUrl: text.meta({ description: "The stock logo in the site's colours, as a data URL." }),
    logo: pictureSchema
      .extend({ backing: text.nullable().meta({ description: "The colour that it needs behind it." }) })
      .nullable(),
    banner: z.object({ title: text, text, picture: pictureSchema.nullable() }).nullable(),
    crown: z.object({ one: text, many: text }).nullable(),
    usesOwnClips: z.boolean(),
  })
  .meta({ id: "Look" });
export type Look = z.infer<typeof lookSchema>;

const frameSchema = z.object({ arena: text, url: text });
export type Frame = z.infer<typeof frameSchema>;

export const lookCalls = {
  "GET /api/frames": {
    summary:
      "A frame of each arena's latest winner. Empty unless the site shows those in place of its stock art",
    access: "anyone",
    reply: z.array(frameSchema),
    provides: ["site", "battles"],
  },
  "PUT /api/admin/look": {
    summary: "Set the site's whole look. What is left out goes back to the stock look",
    access: "admin",
    body: choicesSchema,
    reply: lookSchema,
    invalidates: ["site", "arenas"],
  },
  "GET /api/admin/look/shades": {
    summary: "The shades that these colours would give, for a preview",
    access: "admin",
    query: z.object({ main: colour.optional(), left: colour.optional(), right: colour.optional() }),
    reply: shadesSchema,
    provides: [],
  },
} satisfies Calls;
