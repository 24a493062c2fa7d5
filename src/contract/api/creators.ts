import { z } from "zod";
import { AGREEMENT_LIMITS, REVENUE_SPLIT, TICKET_PRICE } from "../creators.ts";
import { t } from "../words.ts";
import { battleSchema } from "./battle-shapes.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, line, paging, timestamp } from "./fields.ts";
import { postSchema } from "./posts.ts";

const SPLIT_RULE = {
  error: () =>
    t("The split is {influencer}% to you and {platform}% to the platform.", {
      influencer: REVENUE_SPLIT.influencer,
      platform: REVENUE_SPLIT.platform,
    }),
};
const revenueSplit = z.object({
  influencer: z.literal(REVENUE_SPLIT.influencer, SPLIT_RULE),
  platform: z.literal(REVENUE_SPLIT.platform, SPLIT_RULE),
});

const signatureSchema = z.object({
  influencerName: line(AGREEMENT_LIMITS.nameLength).min(1, { error: () => t("Enter your full legal name.") }),
  businessName: line(AGREEMENT_LIMITS.nameLength).nullish(),
  taxId: z
    .string()
    .regex(/^(\d{4})?$/, { error: () => t("Give only the last 4 digits of your tax ID.") })
    .nullish(),
  agreementDate: z.iso
    .datetime({ offset: true, error: () => t("Give the date as an ISO time.") })
    .meta({ description: "The date on record is the site's own." }),
  revenueSplit,
});
export type Signature = z.infer<typeof signatureSchema>;

const agreementSchema = z
  .object({
    version: id,
    influencerName: z.string(),
    businessName: z.string(),
    taxId: z.string(),
    agreementDate: timestamp,
    revenueSplit,
  })
  .meta({ id: "Agreement" });
export type Agreement = z.infer<typeof agreementSchema>;

const PRICE_RULE = { error: () => t("A ticket costs from $1 to $50.") };
const ticketSettingsSchema = z.object({
  price: z.int(PRICE_RULE).min(TICKET_PRICE.min, PRICE_RULE).max(TICKET_PRICE.max, PRICE_RULE),
});

const audienceSchema = z.object({
  views: count.meta({ description: "Signed-in people other than you, each counted once." }),
  completion: count.nullable().meta({ description: "How much of the clip they saw on average, in percent." }),
});
export type Audience = z.infer<typeof audienceSchema>;

export const creatorCalls = {
  "GET /api/influencers/agreement": {
    summary: "The agreement that you signed, if you have",
    access: "user",
    reply: z.object({ agreement: agreementSchema.nullable() }),
    provides: ["creator"],
  },
  "POST /api/influencers/agreement": {
    summary: "Sign the influencer agreement. Signing again corrects your details",
    access: "user",
    body: signatureSchema,
    reply: agreementSchema,
    invalidates: ["creator", "tips"],
  },
  "GET /api/influencers/tickets": {
    summary: "Your default price for a premium stream, in credits",
    access: "user",
    reply: ticketSettingsSchema,
    provides: ["creator"],
  },
  "PUT /api/influencers/tickets": {
    summary: "Set that price",
    access: "user",
    body: ticketSettingsSchema,
    reply: ticketSettingsSchema,
    invalidates: ["creator"],
  },
  "GET /api/influencers/clips": {
    summary: "How each of your clips did, newest first",
    access: "user",
    query: z.object(paging(20)),
    reply: z.array(audienceSchema.extend({ post: postSchema })),
    provides: ["posts"],
  },
  "GET /api/influencers/battles": {
    summary: "How each of your battle entries did, newest first. A hidden split is hidden here too",
    access: "user",
    query: z.object(paging(20)),
    reply: z.array(audienceSchema.extend({ entryId: id, battle: battleSchema })),
    provides: ["battles"],
  },
  "POST /api/entries/:id/view": {
    summary: "Say how much of a battle entry's clip you saw",
    access: "user",
    budget: "mark",
    params: idParams,
    body: z.object({ completion: z.number().min(0).max(1).default(0) }),
    invalidates: [],
  },
} satisfies Calls;
