import type { Generated, Selectable } from "kysely";
import type { AdInteraction, AdStatus } from "../../../contract/ads.ts";
import type { TitlePhrase } from "../../platform/titles.ts";

interface AdsTable {
  id: Generated<number>;
  userId: number;
  brand: string;
  title: string;
  titlePhrase: TitlePhrase | null;
  description: string;
  content: string;
  callToAction: string;
  targetUrl: string;
  mediaId: number | null;
  status: Generated<AdStatus>;
  approvedBy: number | null;
  rejectedBy: number | null;
  rejectionReason: string | null;
  removed: Generated<boolean>;
  budget: number;
  pricePerThousand: number;
  pricePerClick: number;
  impressions: Generated<number>;
  clicks: Generated<number>;
  spent: Generated<number>;
  released: Generated<number>;
  createdAt: Generated<Date>;
}
export type AdRow = Selectable<AdsTable>;

export type DayFigure = "impressions" | "clicks" | "likes" | "shares" | "spent";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    ads: AdsTable;
    adDays: { adId: number; day: string } & Record<DayFigure, Generated<number>>;
    adMarks: { adId: number; kind: AdInteraction; viewer: string; day: string; isLasting: boolean };
  }
}
