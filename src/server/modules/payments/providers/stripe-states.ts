// What Stripe's objects mean to us.
import type Stripe from "stripe";
import type { AccountStatus, PurchaseStatus } from "../../../../contract/payments.ts";

const sum = (items: { amount: number }[]) => items.reduce((total, { amount }) => total + amount, 0);

export function checkoutStatus(
  { status, payment_status }: Stripe.Checkout.Session,
  payment: Stripe.PaymentIntent | null,
): PurchaseStatus {
  if (payment_status === "paid") return "paid";
  if (status === "expired") return "expired";
  if (status !== "complete") return "open";
  const hasFailed = payment?.status === "requires_payment_method" || payment?.status === "canceled";
  return hasFailed ? "failed" : "processing";
}

/** Stripe adds states over time, and one that we don't know keeps the credits away from the buyer. */
function disputeHoldsMoney({ status, balance_transactions }: Stripe.Dispute): boolean {
  if (status === "won" || status.startsWith("warning_")) return false;
  // Some ways of preventing a dispute pay the buyer back, and some don't.
  return status !== "prevented" || sum(balance_transactions) < 0;
}

export function withheldBy(refunds: Stripe.Refund[], disputes: Stripe.Dispute[]): number {
  const standing = refunds.filter(({ status }) => status !== "failed" && status !== "canceled");
  return sum(standing) + sum(disputes.filter(disputeHoldsMoney));
}

export function accountStatus({
  closed,
  configuration,
  requirements,
}: Stripe.V2.Core.Account): AccountStatus {
  const status = configuration?.recipient?.capabilities?.stripe_balance?.stripe_transfers?.status;
  if (closed || status === "rejected" || status === "unsupported") return "rejected";
  if (status === "active") return "connected";
  const waitsFor = new Set(requirements?.entries?.map((entry) => entry.awaiting_action_from));
  const isWithStripe = status === "pending" || (waitsFor.has("stripe") && !waitsFor.has("user"));
  return isWithStripe ? "in_review" : "incomplete";
}
