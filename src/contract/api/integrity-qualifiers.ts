import { z } from "zod";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, idParams } from "./fields.ts";
import { groupOrder, integrityReportSchema, ringSchema } from "./integrity.ts";
import { publicReason } from "./review.ts";

export interface CutChange<Entrant> {
  goThrough: Entrant[];
  dropOut: Entrant[];
}

const changeSchema = z.object({
  goThrough: z.array(personSchema).meta({ description: "Or who would win, where no stage follows." }),
  dropOut: z.array(personSchema),
});

const groupSchema = ringSchema.extend({
  without: changeSchema.nullable().meta({
    description:
      "Null until judging has closed, once it is voided, and past a large qualifier's largest groups.",
  }),
});

const reportSchema = integrityReportSchema.pick({ hasTraces: true }).extend({
  votes: count.meta({ description: "Here, as in each group, a vote is a pick." }),
  voided: count,
  suspicious: count,
  timeline: integrityReportSchema.shape.timeline.meta({
    description: "When each voter made their first pick, as in each group. Null with no traces.",
  }),
  without: changeSchema
    .nullable()
    .meta({ description: "What would change without any of the groups. Null until judging has closed." }),
  mayVoid: z.boolean().meta({ description: "While judging is open, or the ranking is held." }),
  isInvolved: z
    .boolean()
    .meta({ description: "You are an admin with a part in it, and nobody else can rule." }),
  groups: z.array(groupSchema),
  voidedGroups: z.array(groupSchema),
});
export type PicksReport = z.infer<typeof reportSchema>;

const staff = { access: "moderator", params: idParams } as const;

export const qualifierIntegrityCalls = {
  "GET /api/tournaments/:id/qualifier/integrity": {
    ...staff,
    summary:
      "Groups of a qualifier's voters that look like rings, for a moderator who is not in the tournament",
    reply: reportSchema,
    provides: ["tournament:id"],
  },
  "POST /api/tournaments/:id/qualifier/void": {
    ...staff,
    summary: "Void all the picks of a group's voters, with a public reason, before the ranking is published",
    body: groupOrder,
    invalidates: ["tournament:id"],
  },
  "POST /api/tournaments/:id/qualifier/restore": {
    ...staff,
    summary: "Count a voided group's picks again, with a public reason, before the ranking is published",
    body: groupOrder,
    invalidates: ["tournament:id"],
  },
  "POST /api/tournaments/:id/qualifier/release": {
    ...staff,
    summary: "Let a held ranking be published from the picks that count, with a public reason",
    body: z.object({ reason: publicReason }),
    invalidates: ["tournament:id", "tournaments"],
  },
} satisfies Calls;
