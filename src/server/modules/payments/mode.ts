// Credits that were bought with test cards must never be cashed out as real money.
import { sql } from "kysely";
import { isTrue, transact } from "../../platform/database/index.ts";
import { OperatorError } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { voidCash } from "../ledger/index.ts";
import type { Payments } from "./context.ts";
import { selectState } from "./state.ts";
import { failPendingPayouts } from "./transfers.ts";

const HAS_USED_PROVIDER = sql<boolean>`(exists (select from purchases) or exists (select from payout_accounts))`;

const WRONG_KEY = {
  test: "This site's payments were made in a Stripe sandbox, but STRIPE_SECRET_KEY is a live key: put the test key back, or run `versus leave-sandbox` to cancel the test money first.",
  live: "This site's payments are real, but STRIPE_SECRET_KEY is a test key: put the live key back, and give a sandbox a site of its own.",
};

/** A site may change its key's mode freely until someone has begun a purchase or connected an account. */
export async function assertSameMode({ platform, provider }: Payments): Promise<void> {
  if (!provider) return;
  await transact(platform.db, async (tx) => {
    const { mode } = await selectState(tx).forUpdate().executeTakeFirstOrThrow();
    if (mode === provider.mode) return;
    if (mode && (await isTrue(tx, HAS_USED_PROVIDER))) throw new OperatorError(WRONG_KEY[mode]);
    await tx.updateTable("paymentState").set({ mode: provider.mode }).execute();
  });
}

/** Cancels all that rests on test money. From then on the site wants a live key. */
export function leaveSandbox(platform: Platform): Promise<void> {
  return transact(platform.db, async (tx) => {
    const { mode } = await selectState(tx).forUpdate().executeTakeFirstOrThrow();
    if (mode !== "test" || platform.folder.kind === "demo") {
      throw new OperatorError("This site's payments aren't in a Stripe sandbox, so nothing was changed.");
    }
    await failPendingPayouts(platform, tx);
    await voidCash(platform, tx, {
      kind: "purchase_reversed",
      memo: { code: "test_money_voided" },
    });
    await tx
      .updateTable("purchases")
      .set({ status: "expired" })
      .where("status", "in", ["open", "processing"])
      .execute();
    await tx.deleteFrom("payoutAccounts").execute();
    await tx.updateTable("paymentState").set({ mode: "live", restoredFrom: null }).execute();
  });
}
