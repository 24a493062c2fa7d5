// An ad's escrow always holds its budget less what has been released, until the ad is over.
import { sql } from "kysely";
import { OPEN_AD_STATUSES } from "../../../contract/ads.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { hold, refund, release, verifyEscrows } from "../ledger/index.ts";
import type { AdRow } from "./tables.ts";

function moveOf({ id, title, titlePhrase }: AdRow, step: string) {
  return {
    escrow: `ad:${id}`,
    key: `ad:${id}:${step}`,
    memo: titlePhrase ?? { code: "ad", title },
    link: "/ads",
  } as const;
}

export async function holdBudget(platform: Platform, tx: Db, ad: AdRow): Promise<void> {
  await hold(platform, tx, {
    ...moveOf(ad, "budget"),
    kind: "ad_budget",
    from: ad.userId,
    amount: ad.budget,
  });
}

export async function releaseSpend(platform: Platform, tx: Db, ad: AdRow): Promise<void> {
  const amount = ad.spent - ad.released;
  if (amount === 0) return;
  await release(platform, tx, {
    ...moveOf(ad, `spent:${ad.spent}`),
    kind: "ad_spend",
    to: "revenue",
    amount,
  });
  await tx.updateTable("ads").set({ released: ad.spent }).where("id", "=", ad.id).execute();
}

export async function settleEscrow(platform: Platform, tx: Db, ad: AdRow): Promise<void> {
  await releaseSpend(platform, tx, ad);
  await refund(platform, tx, moveOf(ad, "refund"));
}

export function verifyBudgets(db: Db): Promise<string[]> {
  const due = sql`
    select 'ad:' || id as escrow, budget - released as amount from ads where status = any(${OPEN_AD_STATUSES})`;
  return verifyEscrows(db, "ad", due);
}
