// Credits are integers, and one credit is one cent.
import { currentLanguage, type Message, msg, t } from "./words.ts";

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

// not-text: the API's values
const EARNINGS = {
  win: "Battle Win",
  sponsorship: "Sponsorship",
  streamTips: "Live Stream Tips",
  partnership: "Brand Partnership",
  tips: "Tips",
  tickets: "Tickets",
} as const;
export const EARNING_TYPES = Object.values(EARNINGS);
export type EarningType = (typeof EARNING_TYPES)[number];

interface KindRules {
  label: Message;
  /** Set for income that can land in `earned`, where it waits out the holding period. */
  earning?: EarningType;
  /** Contest winnings, which can be cashed out only where paid contests are on. */
  won?: true;
}

// biome-ignore format: one kind per line reads as a table
const kinds = {
  grant: { label: msg("Grant|noun") },
  purchase: { label: msg("Credits bought") },
  purchase_reversed: { label: msg("Purchase reversed") },
  purchase_restored: { label: msg("Purchase restored") },
  debt_repaid: { label: msg("Debt paid off") },
  refund: { label: msg("Refund") },
  prize_escrow: { label: msg("Prizes set aside") },
  entry_fee: { label: msg("Entry fee") },
  winnings: { label: msg("Winnings"), earning: EARNINGS.win, won: true },
  host_share: { label: msg("Host's share"), earning: EARNINGS.win, won: true },
  tip: { label: msg("Tip"), earning: EARNINGS.tips },
  ticket: { label: msg("Stream ticket"), earning: EARNINGS.tickets },
  ticket_refund: { label: msg("Ticket refunded") },
  sponsorship: { label: msg("Sponsorship"), earning: EARNINGS.sponsorship },
  brand_partnership: { label: msg("Brand partnership"), earning: EARNINGS.partnership },
  ad_budget: { label: msg("Ad budget") },
  ad_spend: { label: msg("Ad spend") },
  payout: { label: msg("Payout") },
  payout_returned: { label: msg("Payout returned") },
  account_closed: { label: msg("Account deleted") },
} satisfies Record<string, KindRules>;

export type TransferKind = keyof typeof kinds;
export const TRANSFER_KINDS: Record<TransferKind, KindRules> = kinds;
export const TRANSFER_KIND_NAMES = Object.keys(kinds) as [TransferKind, ...TransferKind[]];

/** "1 credit", "7,500 credits". */
export function formatCredits(credits: number): string {
  return t("{credits, plural, one {# credit} other {# credits}}", { credits });
}

/** "$75.00". */
export function formatDollars(credits: number): string {
  return (credits / 100).toLocaleString(currentLanguage(), { style: "currency", currency: "USD" });
}
