import { z } from "zod";
import { PATTERNS } from "../arena-looks.ts";
import {
  ARENA_TEXTS,
  type ArenaText,
  CATEGORIES,
  ARENA_LIMITS as LIMITS,
  RESERVED_SLUGS,
  slugIn,
} from "../arenas.ts";
import { BATTLE_LIMITS } from "../battles.ts";
import { msg, t } from "../words.ts";
import type { Calls } from "./call.ts";
import { count, id, line } from "./fields.ts";
import { credits } from "./ledger.ts";

export const arenaSlug = z.string().meta({ description: "The `slug` of one of `GET /api/arenas?show=all`." });

const SLUG_RULE = {
  error: () =>
    t("Use up to {length} small letters, digits and hyphens, starting with a letter.", {
      length: LIMITS.slugLength,
    }),
};
const slug = z
  .string()
  .max(LIMITS.slugLength, SLUG_RULE)
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, SLUG_RULE);

export const arenaName = slug
  .transform(slugIn)
  .meta({ description: "A `slug` from `GET /api/arenas`. `comedian` is another name for `prankster`." });

export const limitsSchema = z
  .object({
    maxSeconds: count.meta({ description: "The longest clip." }),
    rounds: count.meta({ description: "For the `rounds` mode, unless the host says otherwise." }),
    cookingMinutes: count.nullable().meta({ description: "It is shown, and does not limit the clip." }),
  })
  .meta({ id: "ContestLimits", description: "Its arena's limits as they were when it was made." });

function eachText<Schema>(schemaOf: (length: number) => Schema) {
  const schemas = Object.entries(ARENA_TEXTS).map(([name, length]) => [name, schemaOf(length)]);
  return Object.fromEntries(schemas) as Record<ArenaText, Schema>;
}

const wordsSchema = z.object(eachText(() => z.string()));
const pair = z.tuple([z.string(), z.string()]);

const arenaSchema = z
  .object({
    slug: z.string(),
    ...wordsSchema.shape,
    archived: z.boolean(),
    category: z.enum(CATEGORIES),
    ...limitsSchema.shape,
    prizes: z
      .object({ prize: count, runnerUpPrize: count, bonus: count })
      .meta({ description: "What an official battle offers unless its admin says otherwise." }),
    look: z.object({
      pattern: z.enum(PATTERNS),
      tones: pair,
      shade: z.string(),
      sticker: z.string(),
      accents: pair,
    }),
    imageUrl: z
      .string()
      .nullable()
      .meta({ description: "Its own art, in place of the pattern and stickers." }),
    emojiSeconds: count,
    scattersEmoji: z.boolean().meta({ description: "Whether reactions start anywhere on their side." }),
    hasBottomBar: z.boolean(),
    offersVoteTypes: z
      .boolean()
      .meta({ description: "Whether each side offers like, love, fire and crown." }),
  })
  .meta({ id: "Arena" });
export type Arena = z.infer<typeof arenaSchema>;

const managedSchema = arenaSchema.extend({
  isStock: z.boolean(),
  typed: wordsSchema.partial().meta({ description: "The texts that admins gave it." }),
  usual: wordsSchema.meta({ description: "What each text would be if it were left empty." }),
});
export type ManagedArena = z.infer<typeof managedSchema>;

const between = (min: number, max: number) => {
  const rule = { error: () => t("Use a whole number from {min, number} to {max, number}.", { min, max }) };
  return z.int(rule).min(min, rule).max(max, rule);
};

const changesSchema = z
  .object({
    ...eachText(line),
    maxSeconds: between(LIMITS.minSeconds, LIMITS.maxSeconds),
    rounds: between(1, BATTLE_LIMITS.maxRounds),
    cookingMinutes: between(1, LIMITS.maxCookingMinutes).nullable(),
    category: z.enum(CATEGORIES),
    prizes: z.object({ prize: credits(0), runnerUpPrize: credits(0), bonus: credits(0) }),
    colour: z.string().regex(/^#[0-9a-f]{6}$/i, { error: () => t("Write a colour as #RRGGBB.") }),
    pattern: z.enum(PATTERNS),
    sticker: z.string().max(40).meta({ description: "One of `GET /api/admin/stickers`." }),
    mediaId: id.nullable().meta({ description: "A ready image of yours, as its art. It becomes public." }),
    archived: z.boolean(),
  })
  .partial();
export type ArenaChanges = z.infer<typeof changesSchema>;

const newSlug = slug.refine((wanted) => !RESERVED_SLUGS.includes(wanted), {
  error: () => t("The site uses that word for something else. Choose another."),
});

const newArenaSchema = changesSchema.omit({ archived: true }).extend({
  slug: newSlug,
  name: line(ARENA_TEXTS.name).min(1, { error: () => t("Give the arena a name.") }),
  maxSeconds: changesSchema.shape.maxSeconds.unwrap(),
});
export type NewArena = z.infer<typeof newArenaSchema>;

export const arenaChoicesSchema = z
  .object({
    archived: z.array(slug).max(LIMITS.arenas),
    added: z.array(newArenaSchema.pick({ slug: true, name: true, maxSeconds: true })).max(LIMITS.arenas),
  })
  .meta({ description: "The arenas to archive, and those to add. One of them must be left open." });
export type ArenaChoices = z.infer<typeof arenaChoicesSchema>;

const params = z.object({ slug });

export const arenaCalls = {
  "GET /api/arenas": {
    summary: "The arenas that take new contests, in order",
    access: "anyone",
    query: z.object({
      show: z.enum(["open", "all"]).default("open").meta({ description: "`all` includes the archived." }),
    }),
    reply: z.array(arenaSchema),
    provides: ["arenas"],
  },
  "GET /api/admin/arenas": {
    summary: "Every arena, with the texts that were typed for it",
    access: "admin",
    reply: z.array(managedSchema),
    provides: ["arenas"],
  },
  "GET /api/admin/stickers": {
    summary: "The stickers that an arena may wear. Each is at `/assets/stickers/NAME.svg`",
    access: "admin",
    reply: z.array(z.string()),
    provides: [],
  },
  "POST /api/admin/arenas": {
    summary: "Add an arena, in last place. 409 `slug_taken` or `too_many_arenas`",
    access: "admin",
    body: newArenaSchema,
    reply: arenaSchema,
    creates: { what: msg("arena") },
    invalidates: ["arenas"],
  },
  "PATCH /api/admin/arenas/:slug": {
    summary: "Edit, archive or restore an arena. An empty text gives way to the usual one. 409 `last_arena`",
    access: "admin",
    params,
    body: changesSchema,
    reply: arenaSchema,
    invalidates: ["arenas", "storage"],
  },
  "PUT /api/admin/arenas/:slug/position": {
    summary: "Move an arena among those that are open. The first place is 1",
    access: "admin",
    params,
    body: z.object({ position: z.int().min(1).max(LIMITS.arenas) }),
    invalidates: ["arenas"],
  },
  "DELETE /api/admin/arenas/:slug": {
    summary: "Delete an added arena that has had no contest. 409 `arena_in_use` or `last_arena`",
    access: "admin",
    params,
    invalidates: ["arenas", "storage"],
  },
} satisfies Calls;
