import { z } from "zod";
import { AGREEMENT_LIMITS, REVENUE_SPLIT } from "../creators.ts";
import type { Calls } from "./call.ts";
import { id, line, timestamp } from "./fields.ts";

const SPLIT_RULE = `The split is ${REVENUE_SPLIT.influencer}% to you and ${REVENUE_SPLIT.platform}% to the platform.`;
const revenueSplit = z.object({
  influencer: z.literal(REVENUE_SPLIT.influencer, SPLIT_RULE),
  platform: z.literal(REVENUE_SPLIT.platform, SPLIT_RULE),
});

const signatureSchema = z.object({
  influencerName: line(AGREEMENT_LIMITS.nameLength).min(1, "Enter your full legal name."),
  businessName: line(AGREEMENT_LIMITS.nameLength).nullish(),
  taxId: z
    .string()
    .regex(/^(\d{4})?$/, "Give only the last 4 digits of your tax ID.")
    .nullish(),
  agreementDate: z.iso
    .datetime({ offset: true, error: "Give the date as an ISO time." })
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

export const creatorCalls = {
  "GET /api/influencers/agreement": {
    summary: "The agreement that you signed, if you have",
    access: "user",
    reply: z.object({ agreement: agreementSchema.nullable() }),
  },
  "POST /api/influencers/agreement": {
    summary: "Sign the influencer agreement. Signing again corrects your details",
    access: "user",
    body: signatureSchema,
    reply: agreementSchema,
  },
} satisfies Calls;
