// A purchase and a payout, each taken to its end at once, through the play-money provider.

import type { PaymentOptions } from "../../server/modules/payments/index.ts";
import {
  findPurchase,
  openAccount,
  openCheckout,
  playMoney,
  recordPurchase,
  requestPayout,
  syncAccount,
  syncPayout,
  syncPurchase,
} from "../../server/modules/payments/index.ts";
import type { Platform } from "../../server/platform/platform.ts";

export function samplePayments(platform: Platform, options: PaymentOptions) {
  if (platform.folder.kind !== "demo") throw new Error("Only the demo has play money.");
  const payments = { ...options, platform, provider: playMoney };
  return {
    async buy(userId: number, credits: number): Promise<void> {
      const { reference } = await recordPurchase(platform.db, await openCheckout(payments, userId, credits));
      const { id } = await findPurchase(platform.db, userId, reference);
      await syncPurchase(payments, id);
    },
    async cashOut(userId: number, credits: number): Promise<void> {
      await openAccount(payments, userId);
      await syncAccount(payments, userId);
      const { id } = await requestPayout(payments, platform.db, userId, { credits });
      await syncPayout(payments, id);
    },
  };
}
