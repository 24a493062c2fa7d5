import { personalData } from "./personal-data.ts";
import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { catchUp } from "./catch-up.ts";
import type { PaymentOptions } from "./context.ts";
import { accountSync, catchUpJob, paymentMatch, payoutSync, purchaseSync } from "./jobs.ts";
import { assertSameMode } from "./mode.ts";
import { syncAccount } from "./payout-accounts.ts";
import { chooseProvider } from "./providers/choose.ts";
import { syncPurchase } from "./purchases.ts";
import { reconcile } from "./reconcile.ts";
import { paymentRoutes } from "./routes.ts";
import { syncPayout } from "./transfers.ts";
import { verifyPayments } from "./verify.ts";
import { matchPayment } from "./webhooks.ts";

export { holdPayouts } from "./catch-up.ts";
export type { PaymentOptions } from "./context.ts";
export { leaveSandbox } from "./mode.ts";
export { openAccount, syncAccount } from "./payout-accounts.ts";
export { loadPayouts, requestPayout } from "./payouts.ts";
export { playMoney } from "./providers/play-money.ts";
export { findPurchase, openCheckout, recordPurchase, syncPurchase } from "./purchases.ts";
export { syncPayout } from "./transfers.ts";

export function paymentsModule(platform: Platform, options: PaymentOptions): Module {
  const payments = { ...options, platform, provider: chooseProvider(platform) };
  return {
    name: "payments",
    personalData: personalData(platform),
    routes: (api) => paymentRoutes(api, payments),
    jobs: [
      purchaseSync.handle((id) => syncPurchase(payments, id)),
      payoutSync.handle((id) => syncPayout(payments, id)),
      accountSync.handle((userId) => syncAccount(payments, userId)),
      paymentMatch.handle(({ paymentId }) => matchPayment(payments, paymentId)),
      catchUpJob.handle(() => catchUp(payments)),
      scheduledJob("payments:reconcile", "*/5 * * * *", () => reconcile(payments)),
    ],
    start: () => assertSameMode(payments),
    verify: verifyPayments,
  };
}
