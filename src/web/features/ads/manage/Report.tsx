import { useQuery } from "@tanstack/react-query";
import type { Campaign } from "../../../../contract/api/ads.ts";
import { t } from "../../../../contract/words.ts";
import { dateLocale, formatDecimal, formatNumber } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Loaded, Skeleton } from "../../../ui/States.tsx";

const COLUMNS = [
  ["impressions", t("Impressions")],
  ["clicks", t("Clicks")],
  ["spent", t("Credits")],
  ["likes", t("Likes")],
  ["shares", t("Shares")],
] as const;

const formatDay = (day: string) =>
  new Date(day).toLocaleDateString(dateLocale(), { month: "short", day: "numeric", timeZone: "UTC" });

export function Totals({ ad: { impressions, clicks, spent, budget } }: { ad: Campaign }) {
  const figures = {
    [t("Impressions")]: formatNumber(impressions),
    [t("Clicks")]: formatNumber(clicks),
    [t("Click rate")]: impressions
      ? t("{percent}%", { percent: formatDecimal((clicks / impressions) * 100, 1) })
      : "–",
    [t("Credits spent")]: t("{spent, number} of {budget, number}", { spent, budget }),
  };
  return (
    <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} className="rounded-thumb bg-surface px-3.5 py-3">
          <dt className="text-sm text-muted">{name}</dt>
          <dd className="text-lg font-extrabold tabular-nums">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DailyReport({ ad: { id, title } }: { ad: Campaign }) {
  return (
    <Loaded
      query={useQuery({ ...apiQuery("GET /api/ads/:id/report", { params: { id } }), staleTime: 0 })}
      skeleton={<Skeleton className="h-20 rounded-thumb" />}
      empty={<p className="text-muted">{t("Nobody has seen this ad yet.")}</p>}
    >
      {(days) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section aria-label={t("{title}, by day", { title })} tabIndex={0} className="overflow-x-auto">
          <table className="w-full whitespace-nowrap text-end tabular-nums">
            <thead className="text-sm text-muted">
              <tr>
                <th className="py-2 text-start font-semibold">{t("Day (UTC)")}</th>
                {COLUMNS.map(([figure, label]) => (
                  <th key={figure} className="ps-4 text-end font-semibold">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {days.map((figures) => (
                <tr key={figures.day} className="border-t border-line">
                  <th scope="row" className="py-2 text-start">
                    {formatDay(figures.day)}
                  </th>
                  {COLUMNS.map(([figure]) => (
                    <td key={figure}>{formatNumber(figures[figure])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </Loaded>
  );
}
