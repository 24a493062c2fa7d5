import { creditsBehind } from "../../../contract/payments.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { type Db, isTrue, now, transact } from "../../platform/database/index.ts";
import { hasFeature } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";
import { cashOut, isDebtOlderThan, loadWallet, refund, undoCashOut } from "../ledger/index.ts";
import { notify } from "../notifications/index.ts";
import { type Payments, requireProvider } from "./context.ts";
import { accountSync } from "./jobs.ts";
import type { Transfer } from "./providers/provider.ts";
import { arePayoutsHeld } from "./state.ts";
import type { PayoutRow } from "./tables.ts";

const amountOf = ({ credits, fee }: PayoutRow) => credits - fee;
const selectPayout = (db: Db, id: number) => db.selectFrom("payouts").selectAll().where("id", "=", id);
const update = (tx: Db, { id }: PayoutRow) => tx.updateTable("payouts").where("id", "=", id);

const noticeOf = (payout: PayoutRow) => ({
  to: [payout.userId],
  subject: `payout:${payout.id}` as const,
  cents: amountOf(payout),
});

async function markPaid(platform: Platform, tx: Db, payout: PayoutRow, transferId: string): Promise<void> {
  const escrow = `payout:${payout.id}` as const;
  await update(tx, payout).set({ status: "paid", transferId, settledAt: now }).execute();
  await cashOut(platform, tx, {
    key: `${escrow}:paid`,
    kind: "payout",
    memo: { code: "payout_paid" },
    escrow,
    fee: payout.fee,
  });
  await notify(platform, tx, { ...noticeOf(payout), event: "payout_paid" });
}

async function markFailed(platform: Platform, tx: Db, payout: PayoutRow): Promise<void> {
  const { userId, credits } = payout;
  const escrow = `payout:${payout.id}` as const;
  await update(tx, payout).set({ status: "failed", settledAt: now }).execute();
  const memo = { code: "payout_failed", cents: amountOf(payout) } as const;
  await refund(platform, tx, { key: `${escrow}:failed`, kind: "payout_returned", memo, escrow });
  await notify(platform, tx, { ...noticeOf(payout), event: "payout_failed", credits });
  // The account may be the cause.
  await accountSync.queue(tx, { id: userId, userId });
}

/** The fee goes back in proportion. */
async function markReversed(platform: Platform, tx: Db, payout: PayoutRow, reversed: number): Promise<void> {
  const status = reversed === amountOf(payout) ? "reversed" : "paid";
  await update(tx, payout).set({ status, reversed }).execute();
  const cents = reversed - payout.reversed;
  const credits = creditsBehind(payout, reversed) - creditsBehind(payout, payout.reversed);
  const memo = { code: "payout_reversed", cents } as const;
  await undoCashOut(platform, tx, {
    key: `payout:${payout.id}:reversed:${reversed}`,
    kind: "payout_returned",
    memo,
    userId: payout.userId,
    amount: credits,
    fee: credits - cents,
  });
  await notify(platform, tx, {
    ...noticeOf(payout),
    event: "payout_reversed",
    source: `reversal:${reversed}`,
    reversedCents: cents,
    credits,
  });
}

/** Long enough after a payout's last try for the provider to have made its transfer, if it ever will. */
const SETTLED_SECONDS = 2 * DAY_SECONDS;

/** With the wallet off nobody can pay a debt, so a payout that one froze would keep its owner here for good. */
const isFrozenForGood = async (platform: Platform, userId: number) =>
  !hasFeature(platform, "wallet") && isTrue(platform.db, isDebtOlderThan(userId, SETTLED_SECONDS));

/**
 * The provider forgets a key after a day, so the transfer is looked for before each try. Null is
 * "not known yet": the credits stay reserved, and the reconciling job comes back to it.
 */
async function send(payments: Payments, payout: PayoutRow): Promise<Transfer | "refused" | null> {
  const { platform } = payments;
  const provider = requireProvider(payments);
  const { id: payoutId, reference, accountId, userId } = payout;
  try {
    const earlier = await provider.findTransfer(reference);
    if (earlier) return earlier;
    if (await arePayoutsHeld(platform.db)) return null;
    if (await isFrozenForGood(platform, userId)) return "refused";
    if ((await loadWallet(platform, platform.db, userId)).debt > 0) return null;
    const result = await provider.sendTransfer({ reference, accountId, amount: amountOf(payout) });
    if (!("refused" in result)) return result;
    platform.log.warn({ payoutId, reason: result.refused }, "the payment provider refused a payout");
    // An earlier try that timed out may have got through since we looked.
    return (await provider.findTransfer(reference)) ?? "refused";
  } catch (err) {
    platform.log.warn({ err, payoutId }, "a payout's outcome is unknown, so it stays pending");
    return null;
  }
}

export async function syncPayout(payments: Payments, id: number): Promise<void> {
  const { platform } = payments;
  const before = await selectPayout(platform.db, id).executeTakeFirstOrThrow();
  const outcome =
    before.status === "pending"
      ? await send(payments, before)
      : await requireProvider(payments).findTransfer(before.reference);
  if (outcome) await settlePayout(platform, platform.db, id, outcome);
}

/** Brings a payout in line with what the provider says of it. A repeat changes nothing. */
export function settlePayout(
  platform: Platform,
  db: Db,
  id: number,
  outcome: Transfer | "refused",
): Promise<void> {
  return transact(db, async (tx) => {
    const payout = await selectPayout(tx, id).forUpdate().executeTakeFirstOrThrow();
    if (outcome === "refused") {
      if (payout.status === "pending") await markFailed(platform, tx, payout);
      return;
    }
    if (payout.status === "failed")
      throw new Error(`Payout ${id} failed, yet has the transfer ${outcome.id}.`);
    if (payout.status === "pending") await markPaid(platform, tx, payout, outcome.id);
    if (outcome.reversed > payout.reversed) await markReversed(platform, tx, payout, outcome.reversed);
  });
}

/** One person's or everyone's, when none of them can have been sent. Their credits go back. */
export async function failPendingPayouts(platform: Platform, tx: Db, userId?: number): Promise<void> {
  const pending = tx.selectFrom("payouts").select("id").where("status", "=", "pending");
  for (const { id } of await (userId ? pending.where("userId", "=", userId) : pending).execute()) {
    await settlePayout(platform, tx, id, "refused");
  }
}
