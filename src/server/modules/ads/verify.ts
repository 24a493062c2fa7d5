import { sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import { verifyBudgets } from "./escrow.ts";
import { costOf } from "./pricing.ts";

const FIGURES = ["impressions", "clicks", "spent"] as const;

const overDays = (figure: (typeof FIGURES)[number]) =>
  sql<number>`(select coalesce(sum(${sql.ref(`adDays.${figure}`)}), 0) from ad_days where ad_id = ads.id)`.as(
    `${figure}ByDay`,
  );

export async function verifyAds(db: Db): Promise<string[]> {
  const ads = await db.selectFrom("ads").selectAll().select(FIGURES.map(overDays)).execute();
  const faults: string[] = [];
  for (const ad of ads) {
    for (const figure of FIGURES) {
      const recount = ad[`${figure}ByDay`];
      if (ad[figure] !== recount)
        faults.push(`Ad ${ad.id} has ${ad[figure]} ${figure}, and its days add up to ${recount}.`);
    }
    if (ad.spent !== costOf(ad))
      faults.push(`Ad ${ad.id} has spent ${ad.spent}, and its prices come to ${costOf(ad)}.`);
  }
  return [...faults, ...(await verifyBudgets(db))];
}
