import { randomUUID } from "node:crypto";
import type { Api } from "../../platform/http/index.ts";
import { repayDebt } from "../ledger/index.ts";
import { type Payments, requireProvider } from "./context.ts";
import { askGuardian, giveConsent, loadWards, withdrawConsent } from "./guardians.ts";
import { accountSync, purchaseSync } from "./jobs.ts";
import { loadSetup, openAccount } from "./payout-accounts.ts";
import { loadPayouts, requestPayout } from "./payouts.ts";
import { findPurchase, openCheckout, recordPurchase } from "./purchases.ts";
import { totalPayouts } from "./totals.ts";
import { webhookRoutes } from "./webhooks.ts";

export function paymentRoutes(api: Api, payments: Payments): void {
  const { platform } = payments;
  const { db } = platform;

  api.handle("GET /api/admin/payouts/totals", () => totalPayouts(db));

  api.handle("GET /api/wallet/setup", ({ viewer }) => loadSetup(payments, viewer.id));

  api.handle("POST /api/wallet/purchases", async ({ body, viewer, once }) => {
    const checkout = await openCheckout(payments, viewer.id, body.credits);
    return once((tx) => recordPurchase(tx, checkout));
  });
  api.handle("GET /api/wallet/purchases/:reference", async ({ params, viewer }) => {
    const purchase = await findPurchase(db, viewer.id, params.reference);
    return { ...purchase, createdAt: purchase.createdAt.toISOString() };
  });
  api.handle("POST /api/wallet/purchases/:reference/check", async ({ params, viewer }) => {
    requireProvider(payments);
    await purchaseSync.queue(db, await findPurchase(db, viewer.id, params.reference));
  });
  api.handle("POST /api/wallet/debt/repay", async ({ viewer }) => {
    const cause = { key: `debt:${randomUUID()}`, memo: { code: "debt_repaid" } } as const;
    const hasPaid = await repayDebt(platform, db, { ...cause, kind: "debt_repaid", userId: viewer.id });
    return { hasPaid };
  });

  api.handle("POST /api/wallet/account", async ({ body, viewer }) => ({
    url: await openAccount(payments, viewer.id, body.country),
  }));
  api.handle("POST /api/wallet/account/check", async ({ viewer }) => {
    requireProvider(payments);
    await accountSync.queue(db, { id: viewer.id, userId: viewer.id });
  });
  api.handle("GET /api/wallet/payouts", ({ query, viewer }) => loadPayouts(db, viewer.id, query));
  api.handle("POST /api/wallet/payouts", ({ body, viewer, once }) =>
    once((tx) => requestPayout(payments, tx, viewer.id, body)),
  );

  api.handle("PUT /api/wallet/guardian", ({ body, viewer }) =>
    askGuardian(platform, viewer.id, body.username),
  );
  api.handle("GET /api/wallet/wards", ({ viewer }) => loadWards(db, viewer.id));
  api.handle("PUT /api/wallet/wards/:id", ({ params, body, viewer }) =>
    giveConsent(platform, { userId: params.id, guardianId: viewer.id }, body.legalName),
  );
  api.handle("DELETE /api/wallet/wards/:id", ({ params, viewer }) =>
    withdrawConsent(platform, { userId: params.id, guardianId: viewer.id }),
  );

  api.apart((rawApi) => webhookRoutes(rawApi, payments));
}
