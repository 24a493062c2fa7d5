import { randomUUID } from "node:crypto";
import { formatDollars, WALLET_SIGNAL } from "../../../contract/credits.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteName } from "../../platform/site-settings.ts";
import { assertAdult } from "../accounts/index.ts";
import { deposit, takeBack } from "../ledger/index.ts";
import { notify } from "../notifications/index.ts";
import { awaitProvider, type Payments, requireProvider } from "./context.ts";
import type { CheckoutState } from "./providers/provider.ts";
import type { PurchaseRow } from "./tables.ts";

export async function openCheckout(payments: Payments, userId: number, credits: number) {
  const { db } = payments.platform;
  const provider = requireProvider(payments);
  await assertAdult(db, userId, "buyCredits");
  const reference = randomUUID();
  const siteName = await loadSiteName(db);
  const order = {
    userId,
    reference,
    credits,
    siteName,
    returnPath: `/wallet?purchase=${reference}`,
    cancelPath: "/wallet",
  };
  const { sessionId, url } = await awaitProvider(payments, provider.startCheckout(order));
  return { reference, userId, credits, sessionId, url };
}

/** The row is stored before anyone learns where to pay, so no payment can lack one. */
export async function recordPurchase(db: Db, { url, ...purchase }: Awaited<ReturnType<typeof openCheckout>>) {
  await db.insertInto("purchases").values(purchase).execute();
  return { reference: purchase.reference, url };
}

export async function findPurchase(db: Db, userId: number, reference: string): Promise<PurchaseRow> {
  const purchase = await db
    .selectFrom("purchases")
    .selectAll()
    .where((eb) => eb.and({ userId, reference }))
    .executeTakeFirst();
  if (!purchase) throw notFound(msg("That purchase doesn't exist."));
  return purchase;
}

/** Takes back, or gives back, the difference between the running total and the last one. */
async function adjust(platform: Platform, tx: Db, purchase: PurchaseRow, takenBack: number): Promise<void> {
  const { id, userId } = purchase;
  const adjustments = purchase.adjustments + 1;
  await tx.updateTable("purchases").set({ takenBack, adjustments }).where("id", "=", id).execute();

  const amount = Math.abs(takenBack - purchase.takenBack);
  const move = { key: `purchase:${id}:${adjustments}`, userId, amount };
  const cents = purchase.credits;
  if (takenBack < purchase.takenBack) {
    await deposit(platform, tx, {
      ...move,
      kind: "purchase_restored",
      memo: { code: "purchase_restored", cents },
    });
    return;
  }
  await takeBack(platform, tx, {
    ...move,
    kind: "purchase_reversed",
    memo: { code: "purchase_reversed", cents },
  });
  await notify(platform, tx, {
    event: "purchase_reversed",
    to: [userId],
    subject: `purchase:${id}`,
    source: `adjustment:${adjustments}`,
    credits: amount,
  });
}

async function changeStatus(platform: Platform, tx: Db, purchase: PurchaseRow, { status }: CheckoutState) {
  const { id, userId, credits } = purchase;
  await tx.updateTable("purchases").set({ status }).where("id", "=", id).execute();
  platform.push.signal(tx, `user:${userId}`, WALLET_SIGNAL);
  const _price = formatDollars(credits);
  if (status === "paid") {
    const memo = {
      code: platform.folder.kind === "demo" ? "play_purchase" : "purchase",
      cents: credits,
    } as const;
    await deposit(platform, tx, { key: `purchase:${id}`, kind: "purchase", memo, userId, amount: credits });
  }
  if (status === "failed") {
    const notice = { to: [userId], cents: credits };
    await notify(platform, tx, { ...notice, event: "purchase_failed", subject: `purchase:${id}` });
  }
}

export async function syncPurchase(payments: Payments, id: number): Promise<void> {
  const { platform } = payments;
  const select = (db: Db) => db.selectFrom("purchases").selectAll().where("id", "=", id);
  const { sessionId } = await select(platform.db).executeTakeFirstOrThrow();
  const state = await requireProvider(payments).readCheckout(sessionId);

  await transact(platform.db, async (tx) => {
    const purchase = await select(tx).forUpdate().executeTakeFirstOrThrow();
    if (purchase.status !== "paid" && purchase.status !== state.status) {
      await changeStatus(platform, tx, purchase, state);
    }
    // A refunded payment can be disputed too, but its credits go back only once.
    const takenBack = Math.min(purchase.credits, state.withheld);
    if (state.status === "paid" && takenBack !== purchase.takenBack)
      await adjust(platform, tx, purchase, takenBack);
  });
}
