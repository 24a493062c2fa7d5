import { z } from "zod";
import { REVIEW, RULING_ACTIONS } from "../stakes.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import { battleSchema } from "./battle-shapes.ts";
import type { Calls } from "./call.ts";
import { id, idParams, paragraphs, timestamp } from "./fields.ts";

export const publicReason = paragraphs(REVIEW.reasonLength).min(1, {
  error: () => t("Give a reason. Everyone will see it."),
});

const EXTENSION_RULE = { error: () => t("Extend a window by 10 seconds to 24 hours.") };
const extension = z
  .int(EXTENSION_RULE)
  .min(10, EXTENSION_RULE)
  .max(REVIEW.maxExtensionSeconds, EXTENSION_RULE);

const decisionSchema = z.discriminatedUnion("action", [
  z.object({ action: z.enum(["uphold", "cancel"]), reason: publicReason }),
  z.object({ action: z.literal("disqualify"), reason: publicReason, entryId: id }),
  z.object({ action: z.literal("extend"), reason: publicReason, seconds: extension }),
]);
export type Decision = z.infer<typeof decisionSchema>;

const reviewSchema = z.object({
  disputes: z
    .array(z.object({ entryId: id, reason: z.string(), isOpen: z.boolean(), createdAt: timestamp }))
    .meta({ description: "Empty except for the host, the entrants and moderators." }),
  rulings: z.array(
    z.object({
      id,
      action: z.enum(RULING_ACTIONS),
      entryId: id.nullable(),
      reason: z.string(),
      moderator: personSchema,
      involved: z.boolean().meta({ description: "An admin in the battle decided, as nobody else could." }),
      createdAt: timestamp,
    }),
  ),
  mayRule: z.boolean(),
  isSuspect: z
    .boolean()
    .meta({ description: "Suspect votes held this result, and no moderator has upheld it since." }),
});
export type Review = z.infer<typeof reviewSchema>;

const change = { access: "user", params: idParams, reply: battleSchema } as const;

export const reviewCalls = {
  "GET /api/battles/:id/review": {
    summary: "A battle's disputes, and what moderators have ruled",
    access: "anyone",
    followsTopic: "battle",
    params: idParams,
    reply: reviewSchema,
    provides: ["battle:id"],
  },
  "POST /api/battles/:id/accept": {
    ...change,
    summary: "Accept the provisional result, as an entrant. It withdraws your dispute",
    invalidates: ["battle:id", "battles", "wallet"],
  },
  "POST /api/battles/:id/dispute": {
    ...change,
    summary: "Dispute the provisional result, once, as an entrant. It holds settlement",
    body: z.object({
      reason: paragraphs(REVIEW.reasonLength).min(1, { error: () => t("Say what went wrong.") }),
    }),
    invalidates: ["battle:id", "battles", "wallet"],
  },
  "POST /api/battles/:id/bonus": {
    ...change,
    summary: "Award the bonus during review, as a host who is not competing",
    body: z.object({ entryId: id }),
    invalidates: ["battle:id", "battles", "wallet"],
  },
  "POST /api/battles/:id/rulings": {
    ...change,
    summary: "Rule on a battle that you are not in, with a public reason",
    access: "moderator",
    body: decisionSchema,
    creates: { what: msg("ruling") },
    invalidates: ["battle:id", "battles", "wallet"],
  },
} satisfies Calls;
