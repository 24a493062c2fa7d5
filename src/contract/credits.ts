// Credits are integers, and one credit is one cent.

export const CREDIT_LIMITS = {
  /** The most that one grant, prize or payment may be: $1,000,000. */
  maxAmount: 100_000_000,
  memoLength: 200,
} as const;

/** The signal on `user:ID` when that person's balances change. */
export const WALLET_SIGNAL = "wallet";

export const PLATFORM_FEE_PERCENT = 20;

/** The platform's share of a cash-out, rounded down. */
export const platformFee = (credits: number) => Math.floor((credits * PLATFORM_FEE_PERCENT) / 100);

export const EARNING_TYPES = [
  "Battle Win",
  "Sponsorship",
  "Live Stream Tips",
  "Brand Partnership",
  "Tips",
  "Tickets",
] as const;
export type EarningType = (typeof EARNING_TYPES)[number];

interface KindRules {
  label: string;
  /** Set for income that can land in `earned`, where it waits out the holding period. */
  earning?: EarningType;
  /** Contest winnings, which can be cashed out only where paid contests are on. */
  won?: true;
}

// biome-ignore format: one kind per line reads as a table
const kinds = {
  grant: { label: "Grant" },
  purchase: { label: "Credits bought" },
  purchase_reversed: { label: "Purchase reversed" },
  purchase_restored: { label: "Purchase restored" },
  debt_repaid: { label: "Debt paid off" },
  refund: { label: "Refund" },
  prize_escrow: { label: "Prizes set aside" },
  entry_fee: { label: "Entry fee" },
  winnings: { label: "Winnings", earning: "Battle Win", won: true },
  host_share: { label: "Host's share", earning: "Battle Win", won: true },
  tip: { label: "Tip", earning: "Tips" },
  ticket: { label: "Stream ticket", earning: "Tickets" },
  ticket_refund: { label: "Ticket refunded" },
  sponsorship: { label: "Sponsorship", earning: "Sponsorship" },
  brand_partnership: { label: "Brand partnership", earning: "Brand Partnership" },
  ad_budget: { label: "Ad budget" },
  ad_spend: { label: "Ad spend" },
  payout: { label: "Payout" },
  payout_returned: { label: "Payout returned" },
  account_closed: { label: "Account deleted" },
} satisfies Record<string, KindRules>;

export type TransferKind = keyof typeof kinds;
export const TRANSFER_KINDS: Record<TransferKind, KindRules> = kinds;
export const TRANSFER_KIND_NAMES = Object.keys(kinds) as [TransferKind, ...TransferKind[]];

/** "1 credit", "7,500 credits". */
export function formatCredits(credits: number): string {
  return `${credits.toLocaleString("en-US")} ${Math.abs(credits) === 1 ? "credit" : "credits"}`;
}

/** "$75.00". */
export function formatDollars(credits: number): string {
  return (credits / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });
}
