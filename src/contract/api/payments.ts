import { z } from "zod";
import {
  ACCOUNT_STATUSES,
  MIN_PAYOUT_CREDITS,
  PAYOUT_RULES,
  PAYOUT_STATUSES,
  PROVIDERS,
  PURCHASE_LIMITS,
  PURCHASE_STATUSES,
} from "../payments.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, line, paging, timestamp } from "./fields.ts";
import { credits } from "./ledger.ts";

const purchaseSchema = z
  .object({
    reference: z.string(),
    credits: count,
    status: z.enum(PURCHASE_STATUSES),
    takenBack: count.meta({ description: "The credits lost to refunds and disputes." }),
    createdAt: timestamp,
  })
  .meta({ id: "Purchase" });
export type Purchase = z.infer<typeof purchaseSchema>;

const payoutSchema = z
  .object({
    id,
    credits: count,
    fee: count,
    amount: count.meta({ description: "The cents sent: the credits less the fee." }),
    reversed: count.meta({ description: "The cents of that amount that have come back." }),
    returned: count.meta({ description: "The credits given back for a failure or for reversals." }),
    status: z.enum(PAYOUT_STATUSES),
    createdAt: timestamp,
    settledAt: timestamp.nullable(),
  })
  .meta({ id: "Payout" });
export type Payout = z.infer<typeof payoutSchema>;

const consentSchema = z.object({ person: personSchema, consentedAt: timestamp.nullable() });
export type Consent = z.infer<typeof consentSchema>;

const setupSchema = z.object({
  provider: z.enum(PROVIDERS).nullable().meta({ description: "Null when payments aren't set up." }),
  countries: z.array(z.string()).meta({ description: "Where creators can be paid, as two-letter codes." }),
  isAdult: z.boolean(),
  hasAgreement: z.boolean(),
  account: z.enum(["not_connected", ...ACCOUNT_STATUSES]),
  guardian: consentSchema.nullable(),
});
export type PaymentSetup = z.infer<typeof setupSchema>;

const newPayoutSchema = z.object({
  credits: credits(MIN_PAYOUT_CREDITS, PAYOUT_RULES.maxCredits),
});
export type NewPayout = z.infer<typeof newPayoutSchema>;

const url = z.string().meta({ description: "Where to send the browser." });
const purchaseParams = z.object({ reference: z.uuid() });

export const paymentCalls = {
  "GET /api/wallet/setup": {
    summary: "Whether payments are set up, and what you still need in order to cash out",
    access: "user",
    reply: setupSchema,
    provides: ["wallet", "creator"],
  },
  "POST /api/wallet/purchases": {
    summary: "Start buying credits, as an adult. They arrive once the provider says that it is paid",
    access: "user",
    body: z.object({ credits: credits(PURCHASE_LIMITS.minCredits, PURCHASE_LIMITS.maxCredits) }),
    reply: z.object({ reference: z.string(), url }),
    creates: { what: msg("purchase"), page: "/wallet" },
    invalidates: [],
  },
  "GET /api/wallet/purchases/:reference": {
    summary: "One of your purchases",
    access: "user",
    params: purchaseParams,
    reply: purchaseSchema,
    provides: ["wallet"],
  },
  "POST /api/wallet/purchases/:reference/check": {
    summary: "Have your purchase read again from the provider",
    access: "user",
    params: purchaseParams,
    invalidates: ["wallet"],
  },
  "POST /api/wallet/debt/repay": {
    summary: "Pay off as much of your debt as your bought and earned credits cover",
    access: "user",
    reply: z.object({
      hasPaid: z.boolean().meta({ description: "False if there was nothing to pay, or to pay with." }),
    }),
    invalidates: ["wallet"],
  },
  "POST /api/wallet/account": {
    summary: "Start or continue connecting a payout account. Once it is connected, open its dashboard",
    access: "user",
    body: z.object({ country: z.string().length(2).optional() }),
    reply: z.object({ url }),
    invalidates: ["wallet"],
  },
  "POST /api/wallet/account/check": {
    summary: "Have your payout account read again from the provider",
    access: "user",
    invalidates: ["wallet"],
  },
  "GET /api/wallet/payouts": {
    summary: "Your payouts, latest first",
    access: "user",
    query: z.object(paging(20)),
    reply: z.array(payoutSchema),
    provides: ["wallet"],
  },
  "POST /api/wallet/payouts": {
    summary: "Cash out payable earnings",
    access: "user",
    body: newPayoutSchema,
    reply: payoutSchema,
    creates: { what: msg("payout"), page: "/wallet", pays: true },
    invalidates: ["wallet"],
  },
  "PUT /api/wallet/guardian": {
    summary: "Ask a parent or guardian to consent to your payouts, while you are under 18",
    access: "user",
    body: z.object({ username: line(64).min(1, { error: () => t("Enter their username.") }) }),
    invalidates: ["wallet"],
  },
  "GET /api/wallet/wards": {
    summary: "The people under 18 who have named you as their guardian",
    access: "user",
    reply: z.array(consentSchema),
    provides: ["wallet"],
  },
  "PUT /api/wallet/wards/:id": {
    summary: "Consent to this person's payouts, as their adult guardian",
    access: "user",
    params: idParams,
    body: z.object({
      legalName: line(PAYOUT_RULES.guardianNameLength).min(1, {
        error: () => t("Enter your full legal name."),
      }),
    }),
    invalidates: ["wallet"],
  },
  "DELETE /api/wallet/wards/:id": {
    summary: "Decline to consent, or withdraw your consent",
    access: "user",
    params: idParams,
    invalidates: ["wallet"],
  },
  "POST /api/webhooks/stripe": {
    summary: "Take an event from Stripe, snapshot or thin",
    access: "anyone",
    budget: "webhook",
    consumes: "the event's JSON, signed in the Stripe-Signature header",
    invalidates: [],
  },
  "GET /api/admin/payouts/totals": {
    summary: "Everyone's payouts, counted by state",
    access: "admin",
    reply: z.array(z.object({ status: z.enum(PAYOUT_STATUSES), payouts: count, credits: count })),
    provides: ["wallet"],
  },
} satisfies Calls;
