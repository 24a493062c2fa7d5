import { z } from "zod";
import { PARTNERSHIP_LIMITS as LIMITS, PARTNERSHIP_KINDS, PARTNERSHIP_STATUSES } from "../partnerships.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Call, Calls } from "./call.ts";
import { count, id, idParams, line, paging, paragraphs, timestamp } from "./fields.ts";
import { postSchema } from "./posts.ts";

const partnershipSchema = z
  .object({
    id,
    sponsor: personSchema,
    creator: personSchema,
    kind: z.enum(PARTNERSHIP_KINDS),
    title: z.string(),
    brief: z.string(),
    amount: count,
    spendOnly: count.meta({
      description: "While it is open: the part that the creator could spend here but not cash out.",
    }),
    status: z.enum(PARTNERSHIP_STATUSES),
    post: postSchema.nullable().meta({ description: "What was delivered, while you may see it." }),
    createdAt: timestamp,
    dueAt: timestamp.nullable().meta({ description: "When it expires or, once delivered, pays by itself." }),
  })
  .meta({ id: "Partnership" });
export type Partnership = z.infer<typeof partnershipSchema>;

const AMOUNT_RULE = {
  error: () =>
    t("Offer a whole number of credits, from {minAmount} to {maxAmount, number}.", {
      minAmount: LIMITS.minAmount,
      maxAmount: LIMITS.maxAmount,
    }),
};

const offerSchema = z.object({
  username: line(100).min(1, { error: () => t("Enter the creator's username.") }),
  kind: z.enum(PARTNERSHIP_KINDS),
  title: line(LIMITS.titleLength).min(1, { error: () => t("Give the offer a title.") }),
  brief: paragraphs(LIMITS.briefLength).min(1, { error: () => t("Say what you would like them to post.") }),
  amount: z.int(AMOUNT_RULE).min(LIMITS.minAmount, AMOUNT_RULE).max(LIMITS.maxAmount, AMOUNT_RULE),
});
export type Offer = z.infer<typeof offerSchema>;

const partnershipQuerySchema = z.object({
  as: z.enum(["creator", "sponsor"]).default("creator"),
  ...paging(20),
});
export type PartnershipQuery = z.infer<typeof partnershipQuerySchema>;

const stepCall = (summary: string) =>
  ({ summary, access: "user", params: idParams, reply: partnershipSchema }) satisfies Call;

export const partnershipCalls = {
  "GET /api/partnerships": {
    summary: "Offers that you received as a creator or made as a sponsor: open ones first, then the newest",
    access: "user",
    query: partnershipQuerySchema,
    reply: z.array(partnershipSchema),
    provides: ["partnerships"],
  },
  "POST /api/partnerships": {
    summary: "Offer a creator credits for a post. They go into escrow at once",
    access: "user",
    body: offerSchema,
    reply: partnershipSchema,
    creates: { what: msg("offer"), pays: true },
    invalidates: ["partnerships", "wallet"],
  },
  "POST /api/partnerships/:id/accept": {
    ...stepCall("Accept an offer. It needs the influencer agreement"),
    invalidates: ["partnerships", "wallet"],
  },
  "POST /api/partnerships/:id/decline": {
    ...stepCall("Decline an offer, or back out before delivering"),
    invalidates: ["partnerships", "wallet"],
  },
  "POST /api/partnerships/:id/withdraw": {
    ...stepCall("Withdraw your offer before it is accepted"),
    invalidates: ["partnerships", "wallet"],
  },
  "POST /api/partnerships/:id/deliver": {
    ...stepCall("Deliver a public post made since the offer. It is labelled as a paid partnership for good"),
    body: z.object({ postId: id }),
    invalidates: ["partnerships", "wallet"],
  },
  "POST /api/partnerships/:id/release": {
    ...stepCall("Pay the creator for the delivered post"),
    invalidates: ["partnerships", "wallet"],
  },
} satisfies Calls;
