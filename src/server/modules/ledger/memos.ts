// What the ledger says of a transfer, where nobody typed it.
import { formatDollars } from "../../../contract/credits.ts";
import { msg, t } from "../../../contract/words.ts";
import { type Phrase, wordStored } from "../../platform/phrases.ts";
import { TITLES } from "../../platform/titles.ts";

interface Cents {
  cents: number;
}

const dollars = ({ cents }: Cents) => ({ amount: formatDollars(cents) });
const party = (username: string | null) => (username === null ? t("a deleted account") : `@${username}`);

const MEMOS = {
  ...TITLES,
  account_closed: () => msg("The balance of a deleted account"),
  ad: ({ title }: { title: string }) => msg("The ad “{title}”", { title }),
  /** Usernames, or null for an account that has been deleted. */
  tip: ({ from, to }: Record<"from" | "to", string | null>) =>
    msg("From {from} to {to}", { from: party(from), to: party(to) }),
  purchase: (price: Cents) => msg("Paid {amount}", dollars(price)),
  play_purchase: (price: Cents) => msg("{amount} of play money", dollars(price)),
  purchase_reversed: (price: Cents) => msg("Refund or dispute of your {amount} purchase", dollars(price)),
  purchase_restored: (price: Cents) => msg("Payment for your {amount} purchase stands", dollars(price)),
  debt_repaid: () => msg("From your bought and earned credits"),
  test_money_voided: () => msg("Test money, cancelled as real payments began"),
  payout: ({ cents, fee }: Cents & { fee: number }) =>
    msg("{amount} after a fee of {fee}", { ...dollars({ cents }), fee: formatDollars(fee) }),
  payout_paid: () => msg("Paid"),
  payout_failed: (payout: Cents) => msg("Your payout of {amount} failed", dollars(payout)),
  payout_reversed: (part: Cents) => msg("{amount} of a payout was reversed", dollars(part)),
};

export type Memo = Phrase<typeof MEMOS>;

export interface StoredMemo {
  memo: string;
  memoPhrase: Memo | null;
}

export const withMemo = <Row extends StoredMemo>({ memoPhrase, ...row }: Row) => ({
  ...row,
  memo: wordStored(MEMOS, memoPhrase, row.memo),
});
