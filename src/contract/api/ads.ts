import { z } from "zod";
import { AD_INTERACTIONS, AD_KINDS, AD_STATUSES, AD_LIMITS as LIMITS, OPEN_AD_STATUSES } from "../ads.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, line, paging, paragraphs, timestamp, webAddress } from "./fields.ts";
import { mediaSchema } from "./media.ts";

const creativeSchema = z.object({
  id,
  userId: id,
  user: personSchema,
  brand: z.string(),
  title: z.string(),
  description: z.string(),
  content: z.string(),
  callToAction: z.string(),
  targetUrl: z.string(),
  media: mediaSchema.nullable().meta({ description: "Null once the ad is over." }),
  impressions: count,
});
export type AdCreative = z.infer<typeof creativeSchema>;

const adSchema = creativeSchema
  .extend({
    mediaType: z.enum(AD_KINDS),
    mediaUrl: z.string().nullable(),
    videoUrl: z.string().nullable(),
    imageUrl: z.string().nullable().meta({ description: "The photo, or the video's cover." }),
    isLiked: z.boolean(),
  })
  .meta({ id: "Ad" });
export type Ad = z.infer<typeof adSchema>;

const campaignSchema = creativeSchema
  .extend({
    status: z.enum(AD_STATUSES),
    rejectionReason: z.string().nullable(),
    budget: count,
    spent: count,
    clicks: count,
    pricePerThousand: count,
    pricePerClick: count,
    stoppedBy: z
      .enum(["removal", "suspension"])
      .nullable()
      .meta({ description: "Why an open ad isn't shown, whatever its status." }),
    createdAt: timestamp,
  })
  .meta({ id: "Campaign", description: "An ad as its advertiser and the admins see it." });
export type Campaign = z.infer<typeof campaignSchema>;

const daySchema = z.object({
  day: z.string().meta({ format: "date" }),
  impressions: count,
  clicks: count,
  likes: count,
  shares: count,
  spent: count,
});
export type AdDay = z.infer<typeof daySchema>;

// not-text: the API documents it, and it is saved as the advertiser's own words
const DEFAULT_CALL_TO_ACTION = "Learn More";
const BUDGET_RANGE = {
  error: () =>
    t("Use a whole number of credits from {smallestBudget} to {largestBudget, number}.", {
      smallestBudget: LIMITS.smallestBudget,
      largestBudget: LIMITS.largestBudget,
    }),
};

/** Stored as a browser reads it, so that the reviewer sees where it really leads. */
const newAdSchema = z.object({
  brand: line(LIMITS.brandLength).min(1, { error: () => t("Say whose ad it is.") }),
  title: line(LIMITS.titleLength).min(1, { error: () => t("Give the ad a headline.") }),
  description: line(LIMITS.descriptionLength).default(""),
  content: paragraphs(LIMITS.contentLength).default(""),
  callToAction: line(LIMITS.callToActionLength)
    .min(1, { error: () => t("Give the button a label.") })
    .default(DEFAULT_CALL_TO_ACTION),
  targetUrl: webAddress(LIMITS.targetUrlLength),
  mediaId: id.meta({ description: `A photo, or a video of up to ${LIMITS.videoSeconds} seconds.` }),
  budget: z
    .int(BUDGET_RANGE)
    .min(LIMITS.smallestBudget, BUDGET_RANGE)
    .max(LIMITS.largestBudget, BUDGET_RANGE),
});
export type NewAd = z.infer<typeof newAdSchema>;

const ignored = z.unknown().optional().meta({ description: "Accepted and ignored." });
const byAdvertiser = { access: "user", params: idParams, reply: campaignSchema } as const;
const byAdmin = { ...byAdvertiser, access: "admin" } as const;

export const adCalls = {
  "GET /api/ads/active": {
    summary: `Up to ${LIMITS.served} running ads, in an order that changes every hour`,
    access: "anyone",
    reply: z.array(adSchema),
    // Blocking an advertiser takes their ads away.
    provides: ["people"],
  },
  "POST /api/ads/interaction": {
    summary: "Report an impression, click, share or like. Each counts once per viewer and day",
    access: "anyone",
    budget: "mark",
    body: z.object({ adId: id, interactionType: z.enum(AD_INTERACTIONS), userId: ignored }),
    invalidates: [],
  },
  "POST /api/ads/:id/click": {
    summary: "Report a click, and get the ad's stored address. At most 20 a minute",
    access: "anyone",
    budget: "mark",
    params: idParams,
    body: z.object({ userId: ignored, targetUrl: ignored, deviceType: ignored, sessionId: ignored }),
    reply: z.object({ targetUrl: z.string() }),
    invalidates: [],
  },
  "DELETE /api/ads/:id/like": {
    summary: "Take back a like",
    access: "anyone",
    budget: "mark",
    params: idParams,
    invalidates: [],
  },
  "POST /api/ads": {
    summary: "Submit an ad for review and put its budget in escrow",
    access: "user",
    body: newAdSchema,
    reply: campaignSchema,
    creates: { what: msg("ad"), page: "/ads", pays: true, needsKey: true },
    invalidates: ["ads", "wallet"],
  },
  "GET /api/ads/mine": {
    summary: "Your ads, newest first",
    access: "user",
    query: z.object(paging(20)),
    reply: z.array(campaignSchema),
    provides: ["ads"],
  },
  "GET /api/ads/:id/report": {
    summary: `Your ad's figures for its last ${LIMITS.reportDays} days with any, in UTC, newest first`,
    access: "user",
    params: idParams,
    reply: z.array(daySchema),
    provides: ["ads"],
  },
  "POST /api/ads/:id/pause": {
    summary: "Stop showing your ad for now",
    ...byAdvertiser,
    whileSuspended: true,
    invalidates: ["ads", "wallet"],
  },
  "POST /api/ads/:id/resume": {
    summary: "Show your paused ad again",
    ...byAdvertiser,
    invalidates: ["ads", "wallet"],
  },
  "POST /api/ads/:id/end": {
    summary: "End your ad, and get back what it hasn't spent",
    ...byAdvertiser,
    whileSuspended: true,
    invalidates: ["ads", "wallet"],
  },
  "GET /api/admin/ads": {
    summary: "The ads in one status, oldest first",
    access: "admin",
    query: z.object({ status: z.enum(OPEN_AD_STATUSES).default("pending"), ...paging(20) }),
    reply: z.array(campaignSchema),
    provides: ["ads"],
  },
  "POST /api/admin/ads/:id/approve": {
    summary: "Approve an ad, which starts it",
    ...byAdmin,
    invalidates: ["ads", "wallet"],
  },
  "POST /api/admin/ads/:id/reject": {
    summary: "Reject an ad, even one that has started. What it hasn't spent goes back",
    ...byAdmin,
    body: z.object({
      reason: paragraphs(LIMITS.reasonLength).min(1, { error: () => t("Tell the advertiser why.") }),
    }),
    invalidates: ["ads", "wallet"],
  },
} satisfies Calls;
