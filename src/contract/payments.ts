import { PLATFORM_FEE_PERCENT, platformFee } from "./credits.ts";
import { msg } from "./words.ts";

export const PURCHASE_LIMITS = { minCredits: 100, maxCredits: 50_000 } as const;
export const CREDIT_PACKS = [500, 1_000, 2_500, 5_000] as const;

export const PAYOUT_RULES = {
  /** In cents, after the fee. */
  minAmount: 1_000,
  maxCredits: 10_000_000,
  guardianNameLength: 100,
} as const;

/** `play` is the demo's, and moves no money. */
export const PROVIDERS = ["stripe", "play"] as const;
export type ProviderName = (typeof PROVIDERS)[number];

/** `processing` is a checkout that was finished with a slow method, such as a bank debit. */
export const PURCHASE_STATUSES = ["open", "processing", "paid", "failed", "expired"] as const;
export type PurchaseStatus = (typeof PURCHASE_STATUSES)[number];

export const PAYOUT_STATUSES = ["pending", "paid", "failed", "reversed"] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

export const ACCOUNT_STATUSES = ["incomplete", "in_review", "connected", "rejected"] as const;
export type AccountStatus = (typeof ACCOUNT_STATUSES)[number];

export const PAYOUT_SETTINGS_PATH = "/influencers?tab=settings";

export const PAYMENTS_NOT_SET_UP = msg(
  "Payments aren't set up on this site, so credits can't be bought or cashed out.",
);

/** What cashing out these credits costs and pays, in cents. */
export function splitPayout(credits: number): { fee: number; amount: number } {
  const fee = platformFee(credits);
  return { fee, amount: credits - fee };
}

/** The fewest credits that pay these cents. */
export const creditsToPay = (cents: number) =>
  Math.floor(((cents - 1) * 100) / (100 - PLATFORM_FEE_PERCENT)) + 1;

/** The fee rounds down, so it is a little under $12.50. */
export const MIN_PAYOUT_CREDITS = creditsToPay(PAYOUT_RULES.minAmount);

/** The credits that paid for these cents of a payout, their share of the fee included. */
export function creditsBehind({ credits, fee }: { credits: number; fee: number }, cents: number): number {
  return Math.floor((cents * credits) / (credits - fee));
}
