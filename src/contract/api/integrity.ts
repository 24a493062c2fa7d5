import { z } from "zod";
import { SIDES } from "../battles.ts";
import { EVIDENCE_KINDS, RING_SIGNS } from "../integrity.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, line, paging, timestamp } from "./fields.ts";
import { publicReason } from "./review.ts";

const changesResult = z.boolean().nullable().meta({
  description: "Whether the result would differ without them. Null while a split or pick is hidden.",
});

const split = z.object({ left: count, right: count });
const resultSchema = split.extend({
  rounds: z.array(split),
  verdict: z.enum([...SIDES, "draw", "no_votes"]),
});
export type CountedResult = z.infer<typeof resultSchema>;

export const ringSchema = z.object({
  key: z.string().meta({ description: "Stands for exactly these votes, for at least an hour." }),
  votes: count,
  voters: count,
  guests: count.meta({ description: "How many of its votes are guests'." }),
  evidence: z.array(
    z.object({
      kind: z.enum(EVIDENCE_KINDS),
      voters: count,
      count: count
        .optional()
        .meta({ description: "Of devices, mailboxes, kinds of browser or earlier battles." }),
      seconds: z.number().optional().meta({ description: "A rhythm's usual gap, or the length of a wave." }),
      isDecisive: z.boolean().meta({ description: "False for what honest crowds show too." }),
    }),
  ),
  firstAt: timestamp,
  lastAt: timestamp,
  timeline: z.array(count).meta({ description: "Its votes in each step of the report's timeline." }),
  someVoters: z.array(personSchema),
  isVoided: z.boolean(),
});
export type RingView = z.infer<typeof ringSchema>;

const groupSchema = ringSchema.extend({
  round: id.meta({ description: "Where most of its votes are." }),
  entryId: id.nullable().meta({ description: "Whom most are for. Null while that round's split is hidden." }),
  signs: z.array(z.enum(RING_SIGNS)),
  split: split.nullable().meta({ description: "Its own votes. Null while a split is hidden." }),
  without: resultSchema
    .nullable()
    .meta({ description: "The count without them. Null while a split or pick is hidden." }),
  changesResult,
});

export const integrityReportSchema = z.object({
  votes: count,
  voided: count,
  suspicious: count,
  changesResult,
  counted: resultSchema
    .nullable()
    .meta({ description: "The count as it stands. Null while a split or pick is hidden." }),
  without: resultSchema
    .nullable()
    .meta({ description: "The count without any of the groups. Null while a split or pick is hidden." }),
  hasTraces: z.boolean().meta({ description: "False once the votes' hashes have been erased." }),
  timeline: z
    .object({ from: timestamp, until: timestamp, votes: z.array(count) })
    .nullable()
    .meta({ description: "All the votes, in equal steps of time. Null with no traces." }),
  groups: z.array(groupSchema),
  voidedGroups: z.array(groupSchema),
});
export type IntegrityReport = z.infer<typeof integrityReportSchema>;

export const groupOrder = z.object({ group: line(100), reason: publicReason });
export type GroupOrder = z.infer<typeof groupOrder>;

const ruling = { access: "moderator", params: idParams, body: groupOrder } as const;

export const integrityCalls = {
  "GET /api/admin/held-results": {
    summary: "The results that suspect votes decide, and that you may rule on, the most urgent first",
    access: "moderator",
    query: z.object(paging(20)),
    reply: z.array(
      z.object({
        id: z.string().meta({ description: "Its kind and number, such as `battle:12`." }),
        title: z.string(),
        path: z.string().meta({ description: "The page on which it is decided." }),
        heldUntil: timestamp,
      }),
    ),
    provides: ["battles", "tournaments"],
  },
  "GET /api/battles/:id/integrity": {
    summary: "Groups of votes that look like rings, largest first, for a moderator who is not in the battle",
    access: "moderator",
    params: idParams,
    reply: integrityReportSchema,
    provides: ["battle:id"],
  },
  "POST /api/battles/:id/void": {
    ...ruling,
    summary: "Void a group from the integrity report, with a public reason, before the result is final",
    invalidates: ["battle:id", "battles", "wallet"],
  },
  "POST /api/battles/:id/restore": {
    ...ruling,
    summary: "Count a voided group again, with a public reason, before the result is final",
    invalidates: ["battle:id", "battles", "wallet"],
  },
} satisfies Calls;
