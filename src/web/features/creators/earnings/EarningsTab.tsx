import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import type { EarningsSummary } from "../../../../contract/api/creators-earnings.ts";
import { REVENUE_SPLIT } from "../../../../contract/creators.ts";
import { formatDollars } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { rich } from "../../../lib/rich.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, Skeleton, Skeletons } from "../../../ui/States.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { EarningsChart } from "./EarningsChart.tsx";
import { Transactions } from "./Transactions.tsx";
import { TYPE_STICKERS } from "./type-stickers.ts";
import { TYPE_LABELS } from "./wording.ts";

const FIGURES = [
  ["totalEarnings", t("Total Earnings")],
  ["thisMonth", t("This Month")],
  ["platformFee", t("Platform Fee ({platform}%)", { platform: REVENUE_SPLIT.platform })],
  ["netEarnings", t("Net Earnings ({influencer}%)", { influencer: REVENUE_SPLIT.influencer })],
  ["pendingPayouts", t("Pending Payouts")],
  ["completedPayouts", t("Completed Payouts")],
] as const;

const FIGURE_GRID = "grid grid-cols-2 gap-2 sm:grid-cols-3 lg:gap-3 xl:grid-cols-6";

function Figures({ summary }: { summary: EarningsSummary }) {
  return (
    <dl className={FIGURE_GRID}>
      {FIGURES.map(([name, label]) => (
        <div
          key={name}
          className={clsx(
            "flex min-h-22 flex-col justify-between gap-2 rounded-card p-4",
            name === "netEarnings" ? "stage" : "bg-surface",
          )}
        >
          <dt className="text-sm font-semibold text-muted">{label}</dt>
          <dd className="display text-d2 wrap-anywhere">{formatDollars(summary[name])}</dd>
        </div>
      ))}
    </dl>
  );
}

function Sources({ summary: { byType, totalEarnings } }: { summary: EarningsSummary }) {
  return (
    <Card title={t("Where it came from")} aside={t("All time")}>
      <ul className="flex flex-1 flex-col justify-around gap-4">
        {byType.map(({ type, amount }) => (
          <li key={type} className="flex items-center gap-3">
            <Sticker name={TYPE_STICKERS[type]} bare className="w-8" />
            <div className="flex flex-1 flex-col gap-1.5">
              <p className="flex justify-between gap-2 font-semibold">
                {TYPE_LABELS[type]}{" "}
                <span className="font-extrabold tabular-nums">{formatDollars(amount)}</span>
              </p>
              <div className="h-1.5 rounded-full bg-line">
                <div
                  className="h-full rounded-full bg-fore"
                  style={{ width: `${(amount / (totalEarnings || 1)) * 100}%` }}
                />
              </div>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function EarningsTab() {
  const summary = useQuery(apiQuery("GET /api/influencers/earnings"));
  const skeleton = (
    <>
      <div className={FIGURE_GRID}>
        <Skeletons count={FIGURES.length} className="h-22 rounded-card" />
      </div>
      <Skeleton className="h-80 rounded-card" />
    </>
  );
  return (
    <>
      <Loaded query={summary} skeleton={skeleton}>
        {(loaded) => (
          <>
            <Figures summary={loaded} />
            {loaded.spendOnly > 0 && (
              <p className="rounded-card bg-surface p-4">
                {rich(
                  "<b>{amount} of your earnings can only be spent here.</b> Prizes, and what others pay with won or granted credits, can't be cashed out and carry no fee.",
                  { b: <strong />, amount: formatDollars(loaded.spendOnly) },
                )}
              </p>
            )}
            <div className="grid gap-5 lg:grid-cols-[2fr_1fr]">
              <EarningsChart />
              <Sources summary={loaded} />
            </div>
          </>
        )}
      </Loaded>
      <Transactions />
    </>
  );
}
