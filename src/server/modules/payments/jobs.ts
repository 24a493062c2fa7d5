// Each job reads one thing from the provider and brings our records in line with it, so news that is
// repeated, late or out of order does no harm.
import type { Db } from "../../platform/database/index.ts";
import { defineJob } from "../../platform/jobs/index.ts";

/** One person's jobs of a kind run one at a time, so that an older reading can't overwrite a newer. */
function defineSync(name: string) {
  const job = defineJob<{ id: number }>(name, { lane: "payments" });
  return {
    queue: (db: Db, { id, userId }: { id: number; userId: number }) =>
      job.queue(db, { id }, { key: String(id), line: String(userId) }),
    handle: (sync: (id: number) => Promise<void>) => job.handle(({ id }) => sync(id)),
  };
}

export const purchaseSync = defineSync("payments:sync-purchase");
export const payoutSync = defineSync("payments:sync-payout");
/** An account goes by its owner's id. */
export const accountSync = defineSync("payments:sync-account");

/** Finds the purchase behind a refund or a dispute, whose news may come before that of the purchase. */
export const paymentMatch = defineJob<{ paymentId: string }>("payments:match-payment", { lane: "payments" });

const catchUp = defineJob<object>("payments:catch-up", { lane: "payments" });
/** Checks a restored site's payouts with the provider, one run at a time. */
export const catchUpJob = {
  queue: (db: Db) => catchUp.queue(db, {}, { key: "site", line: "site" }),
  handle: catchUp.handle,
};
