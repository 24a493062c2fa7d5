import { z } from "zod";
import { RING_SIGNS } from "../integrity.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, timestamp } from "./fields.ts";
import { publicReason } from "./review.ts";

const changesResult = z
  .boolean()
  .nullable()
  .meta({ description: "Whether the result would differ without them. Null while a split is hidden." });

const reportSchema = z.object({
  votes: count,
  voided: count,
  suspicious: count,
  changesResult,
  hasTraces: z.boolean().meta({ description: "False once the network and device hashes have been erased." }),
  groups: z.array(
    z.object({
      key: z.string(),
      round: id,
      entryId: id.nullable().meta({ description: "Null while that round's split is hidden." }),
      votes: count,
      signs: z.array(z.enum(RING_SIGNS)),
      firstAt: timestamp,
      lastAt: timestamp,
      guests: count,
      someVoters: z.array(personSchema),
      changesResult,
    }),
  ),
});
export type IntegrityReport = z.infer<typeof reportSchema>;

export const integrityCalls = {
  "GET /api/battles/:id/integrity": {
    summary: "Groups of votes that look like rings, largest first, for a moderator who is not in the battle",
    access: "moderator",
    params: idParams,
    reply: reportSchema,
    provides: ["battle:id"],
  },
  "POST /api/battles/:id/void": {
    summary: "Void a group from the integrity report, with a public reason, before the result is final",
    access: "moderator",
    params: idParams,
    body: z.object({ group: z.string().max(100), reason: publicReason }),
    invalidates: ["battle:id", "battles", "wallet"],
  },
} satisfies Calls;
