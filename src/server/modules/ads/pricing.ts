import type { AdInteraction } from "../../../contract/ads.ts";
import type { AdRow } from "./tables.ts";

/** Spend leaves the escrow once this many credits have built up, so that the ledger stays short. */
const RELEASE_STEP = 100;

type Meter = Pick<AdRow, "impressions" | "clicks" | "spent">;
type Terms = Pick<AdRow, "budget" | "pricePerThousand" | "pricePerClick">;

/** Worked out from the totals, so rounding never adds up. The last click may cost less than its price. */
export function costOf(ad: Terms & Omit<Meter, "spent">): number {
  const forImpressions = Math.floor((ad.impressions * ad.pricePerThousand) / 1000);
  return Math.min(ad.budget, forImpressions + ad.clicks * ad.pricePerClick);
}

export function meterAfter(ad: Terms & Meter, kind: AdInteraction): Meter {
  const counts = {
    impressions: ad.impressions + Number(kind === "impression"),
    clicks: ad.clicks + Number(kind === "click"),
  };
  return { ...counts, spent: costOf({ ...ad, ...counts }) };
}

export const isReleaseDue = ({ spent, released }: Pick<AdRow, "spent" | "released">) =>
  spent - released >= RELEASE_STEP;
