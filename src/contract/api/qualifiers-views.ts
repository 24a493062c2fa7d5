import { z } from "zod";
import { ABSENCES } from "../qualifiers/limits.ts";
import { RANKED_BY } from "../qualifiers/method.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { criteriaSchema } from "./criteria.ts";
import { count, id, idParams, idText, paging, timestamp } from "./fields.ts";
import { mediaSchema } from "./media.ts";

const placeSchema = z.object({
  place: id,
  user: personSchema,
  score: z.number().nullable().meta({ description: "Null if nobody judged it." }),
  margin: z.number().nullable().meta({ description: "How far the score may be out, where that is known." }),
  count: count.meta({ description: "How often it was judged." }),
  tieBreak: z
    .string()
    .nullable()
    .meta({ description: "What put it below the one above, which has the same score." }),
  isThrough: z.boolean(),
  left: z.enum(ABSENCES).nullable().meta({ description: "Why it was out of the running at the close." }),
  entryId: id,
  clip: mediaSchema.nullable(),
});
export type QualifierPlace = z.infer<typeof placeSchema>;

const share = z.object({ done: count, total: count });

const qualifierSchema = z.object({
  title: z.string(),
  phase: z.enum(["entering", "judging", "ranking", "ranked", "cancelled"]),
  rankedBy: z.enum(RANKED_BY),
  criteria: criteriaSchema,
  cut: id.nullable().meta({ description: "How many go through." }),
  tieBreaks: z.array(z.object({ code: z.string(), text: z.string() })),
  entries: count,
  entriesCloseAt: timestamp.nullable(),
  closesAt: timestamp.nullable(),
  heldUntil: timestamp.nullable().meta({
    description: "The ranking waits for a moderator's check of the picks, until then at the latest.",
  }),
  voidedVoters: count.meta({ description: "Whose picks a moderator voided. The tournament's log says why." }),
  mayRule: z.boolean().meta({ description: "Whether you may read its integrity report." }),
  mayBrowse: z.boolean().meta({ description: "Whether the gallery is open to you." }),
  myDesk: share.nullable().meta({ description: "For its judges." }),
  myPlace: placeSchema.nullable(),
  progress: z
    .object({
      unjudged: count.meta({ description: "It can close when this is 0." }),
      judges: z.array(share.extend({ user: personSchema, isAway: z.boolean(), mayHandOver: z.boolean() })),
      crowd: z
        .object({
          picks: count,
          seldomJudged: count.meta({ description: "Entries that are short of their fair showings." }),
        })
        .nullable(),
    })
    .nullable()
    .meta({ description: "For organisers, while judging is open. It holds no score." }),
});
export type Qualifier = z.infer<typeof qualifierSchema>;

const galleryEntrySchema = z.object({
  id: id.meta({ description: "To report it by, as a `qualifier_entry`." }),
  user: personSchema,
  clip: mediaSchema,
  isWaiting: z.boolean().meta({ description: "The host has yet to approve it." }),
});
export type GalleryEntry = z.infer<typeof galleryEntrySchema>;

export const qualifierViewCalls = {
  "GET /api/tournaments/:id/qualifier": {
    summary: "How a tournament's qualifier stands, and your part in it",
    access: "anyone",
    params: idParams,
    reply: qualifierSchema,
    provides: ["tournament:id", "judging"],
  },
  "GET /api/tournaments/:id/gallery": {
    summary:
      "A qualifier's entries, newest first. Before any tournament starts, its host and judges see the clips sent",
    access: "anyone",
    params: idParams,
    query: z.object({ ...paging(24), show: z.enum(["all", "waiting"]).default("all") }),
    reply: z.array(galleryEntrySchema),
    provides: ["tournament:id"],
  },
  "GET /api/tournaments/:id/qualifier/ranking": {
    summary: "The ranking of a qualifier that has closed, best first",
    access: "anyone",
    params: idParams,
    query: z.object({
      search: z.string().max(100).optional().meta({ description: "Part of an entrant's name or username." }),
      from: idText.optional().meta({ description: "The place to begin at." }),
      ...paging(50),
    }),
    reply: z.array(placeSchema),
    provides: ["tournament:id"],
  },
  "GET /api/tournaments/:id/qualifier/scores.csv": {
    summary: "The ranking of a qualifier that has closed, with a row for each judge's scores",
    access: "anyone",
    budget: "ballots",
    params: idParams,
    produces: "text/csv",
  },
} satisfies Calls;
