import { z } from "zod";
import { TIP_LIMITS as LIMITS } from "../tips.ts";
import { msg, t } from "../words.ts";
import type { Calls } from "./call.ts";
import { id, idParams, line, timestamp } from "./fields.ts";

const RANGE = {
  error: () =>
    t("Use a whole number of credits from {smallest} to {largest, number}.", {
      smallest: LIMITS.smallest,
      largest: LIMITS.largest,
    }),
};
const amount = z.int(RANGE).min(LIMITS.smallest, RANGE).max(LIMITS.largest, RANGE);

const tipSchema = z
  .object({ id, fromUserId: id, toUserId: id, amount, message: z.string(), createdAt: timestamp })
  .meta({ id: "Tip" });
export type Tip = z.infer<typeof tipSchema>;

const settingsSchema = z.object({ acceptsTips: z.boolean(), minimum: amount });
export type TipSettings = z.infer<typeof settingsSchema>;

const termsSchema = settingsSchema.extend({
  acceptsMessage: z.boolean().meta({ description: "Whether your tip may carry a message." }),
});
export type TipTerms = z.infer<typeof termsSchema>;

export const tipCalls = {
  "POST /api/tips": {
    summary: "Tip someone",
    access: "user",
    body: z.object({
      toUserId: id,
      amount,
      postId: id.optional().meta({ description: "A post of theirs that the tip is for." }),
      message: line(LIMITS.messageLength).optional(),
    }),
    reply: tipSchema,
    creates: { what: msg("tip"), page: "/wallet", pays: true, needsKey: true },
    invalidates: ["wallet"],
  },
  "GET /api/users/:id/tip-terms": {
    summary: "Whether, and from what amount, you can tip this person",
    access: "user",
    params: idParams,
    reply: termsSchema,
    provides: ["tips"],
  },
  "GET /api/tips/settings": {
    summary: "Your tip settings",
    access: "user",
    reply: settingsSchema,
    provides: ["tips"],
  },
  "PUT /api/tips/settings": {
    summary: "Turn tips on or off, and set the smallest that you take",
    access: "user",
    body: settingsSchema,
    reply: settingsSchema,
    invalidates: ["tips"],
  },
} satisfies Calls;
