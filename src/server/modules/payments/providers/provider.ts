import type { AccountStatus, ProviderName, PurchaseStatus } from "../../../../contract/payments.ts";

/** `test` is a sandbox, whose money is not real. */
export type Mode = "test" | "live";

export interface CheckoutOrder {
  userId: number;
  reference: string;
  credits: number;
  siteName: string;
  /** Where on this site the buyer goes after paying, and after giving up. */
  returnPath: string;
  cancelPath: string;
}

export interface CheckoutState {
  status: PurchaseStatus;
  /** The cents that are refunded or disputed at this moment. */
  withheld: number;
}

export interface Checkout extends Pick<CheckoutOrder, "userId" | "reference" | "credits"> {
  sessionId: string;
}

export interface AccountOrder {
  userId: number;
  email: string;
  country: string;
}

export interface TransferOrder {
  reference: string;
  accountId: string;
  amount: number;
}

export interface Transfer {
  id: string;
  /** The cents that have been reversed so far. */
  reversed: number;
}

export interface SentTransfer extends Transfer, TransferOrder {
  sentAt: Date;
}

/** What a webhook is about. What it says has happened is never used: the thing is read again. */
export interface News {
  about: "checkout" | "payment" | "account" | "transfer";
  /** The provider's id for it. A transfer goes by our reference, which we have even before it is sent. */
  id: string;
}

/** Whoever moves the real money. A call that throws may or may not have taken effect. */
export interface Provider {
  name: ProviderName;
  mode: Mode;
  countries: string[];

  startCheckout(order: CheckoutOrder): Promise<{ sessionId: string; url: string }>;
  readCheckout(sessionId: string): Promise<CheckoutState>;
  /** Those that this site has started since then. */
  listCheckouts(since: Date): AsyncIterable<Checkout>;
  /** The ids of the payments that have been refunded or disputed since then. */
  listContested(since: Date): AsyncIterable<string>;

  createAccount(order: AccountOrder): Promise<string>;
  readAccount(accountId: string): Promise<AccountStatus>;
  /** The id of the person for whom this site made the account, or null if it didn't. */
  ownerOf(accountId: string): Promise<number | null>;
  onboardingUrl(accountId: string): Promise<string>;
  dashboardUrl(accountId: string): Promise<string>;

  findTransfer(reference: string): Promise<Transfer | null>;
  /** Every transfer that has a reference like ours, which another site's may have too. */
  listTransfers(): AsyncIterable<SentTransfer>;
  /** `refused` is a definite no, with its reason. Sending one order twice within a day makes one transfer. */
  sendTransfer(order: TransferOrder): Promise<Transfer | { refused: string }>;

  webhooks?: {
    /** Refuses a bad signature. Null is an event that doesn't concern us. */
    read(body: Buffer, signature: string): Promise<News | null>;
    /** The id of the checkout session that made this payment. */
    findCheckout(paymentId: string): Promise<string | null>;
  };
}
