import { z } from "zod";
import { CREDIT_LIMITS, formatCredits, TRANSFER_KIND_NAMES } from "../credits.ts";
import { msg, t } from "../words.ts";
import type { Calls } from "./call.ts";
import { count, id, idText, line, paging, timestamp } from "./fields.ts";

/** An amount of credits that a caller names. */
export function credits(min = 1, max: number = CREDIT_LIMITS.maxAmount) {
  return z
    .int({ error: () => t("Give a whole number of credits.") })
    .min(min, { error: () => t("Give at least {credits}.", { credits: formatCredits(min) }) })
    .max(max, { error: () => t("Give at most {credits}.", { credits: formatCredits(max) }) });
}

const walletSchema = z
  .object({
    spendable: count.meta({ description: "Bought, granted or won credits that can't be cashed out." }),
    earned: count,
    payable: count.meta({ description: "The part of `earned` that is past the holding period." }),
    inEscrow: count.meta({ description: "Set aside for battles, ads, offers and payouts under way." }),
    debt: count.meta({
      description: "Owed for a reversed purchase or a refunded ticket. It stops spending and payouts.",
    }),
    holdDays: count,
  })
  .meta({ id: "Wallet" });
export type Wallet = z.infer<typeof walletSchema>;

const walletEntrySchema = z
  .object({
    id,
    kind: z.enum(TRANSFER_KIND_NAMES),
    memo: z.string(),
    link: z.string().nullable().meta({ description: "The page of what caused it." }),
    spendable: z.int().meta({ description: "The change to this balance, as are the next two." }),
    earned: z.int(),
    debt: z.int(),
    createdAt: timestamp,
  })
  .meta({ id: "WalletEntry" });
export type WalletEntry = z.infer<typeof walletEntrySchema>;

const transferSchema = z
  .object({
    id,
    kind: z.enum(TRANSFER_KIND_NAMES),
    memo: z.string(),
    amount: count,
    from: z.array(z.string()).meta({ description: "Whose credits, such as `@ana` or `Treasury (escrow)`." }),
    to: z.array(z.string()),
    createdAt: timestamp,
  })
  .meta({ id: "Transfer" });
export type Transfer = z.infer<typeof transferSchema>;

export const ledgerCalls = {
  "GET /api/wallet": { summary: "Your balances", access: "user", reply: walletSchema, provides: ["wallet"] },
  "GET /api/wallet/history": {
    summary: "What changed your balances, newest first",
    access: "user",
    query: z.object({ ...paging(30), before: idText.optional() }),
    reply: z.array(walletEntrySchema),
    provides: ["wallet"],
  },
  "POST /api/admin/credits": {
    summary: "Grant spendable credits from the treasury",
    access: "admin",
    body: z.object({
      userId: id,
      amount: credits(),
      reason: line(CREDIT_LIMITS.memoLength).min(1, { error: () => t("Say what the grant is for.") }),
    }),
    creates: { what: msg("grant"), pays: true },
    invalidates: ["wallet", "members", "audit"],
  },
  "GET /api/admin/transfers": {
    summary: "Every move of credits, the last written first",
    access: "admin",
    query: z.object({ ...paging(30), before: idText.optional() }),
    reply: z.array(transferSchema),
    provides: ["wallet"],
  },
  "GET /api/admin/treasury": {
    summary: "Where every credit on the site is",
    access: "admin",
    reply: z.object({
      treasury: z.int().meta({ description: "Below zero, a liability: grants and official prizes." }),
      revenue: z.int().meta({ description: "Cash-out fees and ad spend." }),
      paidIn: z.int().meta({ description: "Purchases, less reversals and payouts." }),
      spendable: count,
      earned: count,
      inEscrow: count,
      debt: count,
    }),
    provides: ["wallet"],
  },
} satisfies Calls;
