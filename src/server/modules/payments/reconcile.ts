import type { Payments } from "./context.ts";
import { catchUpJob, payoutSync, purchaseSync } from "./jobs.ts";
import { arePayoutsHeld } from "./state.ts";

/** Reads again whatever is unsettled, in case its webhook or its answer was lost. */
export async function reconcile({ platform: { db }, provider }: Payments): Promise<void> {
  if (!provider) return;
  if (await arePayoutsHeld(db)) await catchUpJob.queue(db);
  const payouts = db.selectFrom("payouts").select(["id", "userId"]).where("status", "=", "pending");
  for (const payout of await payouts.execute()) await payoutSync.queue(db, payout);

  const purchases = db
    .selectFrom("purchases")
    .select(["id", "userId"])
    .where("status", "in", ["open", "processing"]);
  for (const purchase of await purchases.execute()) await purchaseSync.queue(db, purchase);
}
