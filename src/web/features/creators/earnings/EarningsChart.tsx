import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { useState } from "react";
import type { ChartBar } from "../../../../contract/api/creators-earnings.ts";
import { CHART_PERIODS, type ChartPeriod } from "../../../../contract/creators.ts";
import { formatDollars } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { dateLocale } from "../../../lib/format.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Card } from "../../../ui/Card.tsx";
import { ChartScale } from "../../../ui/ChartScale.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { Loaded, Skeleton } from "../../../ui/States.tsx";

const PERIOD_OPTIONS = [
  { value: "day", label: t("{days, plural, one {# day} other {# days}}", { days: CHART_PERIODS.day }) },
  { value: "week", label: t("{weeks, plural, one {# week} other {# weeks}}", { weeks: CHART_PERIODS.week }) },
  {
    value: "month",
    label: t("{months, plural, one {# month} other {# months}}", { months: CHART_PERIODS.month }),
  },
] satisfies { value: ChartPeriod; label: string }[];

function nameOf({ start }: ChartBar, by: ChartPeriod): string {
  const part = by === "month" ? ({ year: "numeric" } as const) : ({ day: "numeric" } as const);
  const date = new Date(start).toLocaleDateString(dateLocale(), { month: "short", timeZone: "UTC", ...part });
  return by === "week" ? t("Week of {date}", { date }) : date;
}

/** An even number of dollars at or above the tallest bar, so that the half-way line is round too. */
function scaleTop(bars: ChartBar[]): number {
  const tallest = Math.max(1_000, ...bars.map(({ amount }) => amount));
  const step = 2 * 10 ** Math.floor(Math.log10(tallest / 2));
  return Math.ceil(tallest / step) * step;
}

/** The bars are radio buttons, so that a finger, the arrow keys and a screen reader can each read one. */
function Bars({ bars, by }: { bars: ChartBar[]; by: ChartPeriod }) {
  const [chosenStart, choose] = useState<string>();
  const chosen = bars.find(({ start }) => start === chosenStart);
  const total = bars.reduce((sum, { amount }) => sum + amount, 0);
  const top = scaleTop(bars);
  const scale = [top, top / 2, 0].map((amount) => formatDollars(amount).replace(".00", ""));
  const ends = [bars[0], bars.at(-1)].flatMap((bar) => bar ?? []);

  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-2.5 gap-y-2">
      <p className="col-span-2 mb-2 flex items-baseline gap-2 text-muted">
        <span className="display text-d2 text-fore">{formatDollars(chosen?.amount ?? total)}</span>
        {chosen
          ? nameOf(chosen, by)
          : t(
              "in the last {period, select, day {{count, plural, one {# day} other {# days}}} week {{count, plural, one {# week} other {# weeks}}} other {{count, plural, one {# month} other {# months}}}}",
              { count: bars.length, period: by },
            )}
      </p>
      <ChartScale labels={scale} />
      <div
        role="radiogroup"
        aria-label={t(
          "{period, select, day {Earnings by day} week {Earnings by week} other {Earnings by month}}",
          { period: by },
        )}
        className="relative flex h-44 border-y border-line"
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && choose(undefined)}
      >
        <div className="absolute inset-x-0 top-1/2 border-t border-line" />
        {bars.map((bar) => (
          <label
            key={bar.start}
            className="relative flex flex-1 items-end justify-center px-px has-checked:bg-surface has-focus-visible:outline-2 sm:px-0.5"
            onPointerEnter={() => choose(bar.start)}
          >
            <input
              type="radio"
              name="earnings-bar"
              className="sr-only"
              aria-label={`${nameOf(bar, by)}: ${formatDollars(bar.amount)}`}
              checked={bar === chosen}
              onChange={() => choose(bar.start)}
            />
            <span
              className={clsx("w-full max-w-10 rounded-t-sm bg-fore", bar.amount > 0 && "min-h-0.5")}
              style={{ height: `${(bar.amount / top) * 100}%` }}
            />
          </label>
        ))}
      </div>
      <p aria-hidden className="col-start-2 flex justify-between text-xs text-muted">
        {ends.map((bar) => (
          <span key={bar.start}>{nameOf(bar, by)}</span>
        ))}
      </p>
    </div>
  );
}

export function EarningsChart() {
  const [by, setBy] = useState<ChartPeriod>("day");
  const chart = useQuery(apiQuery("GET /api/influencers/earnings/chart", { query: { by } }));
  return (
    <Card
      title={t("Earnings over time")}
      aside={<Segmented label={t("Period")} value={by} options={PERIOD_OPTIONS} onChange={setBy} />}
    >
      <Loaded query={chart} skeleton={<Skeleton className="h-61 rounded-thumb" />}>
        {(bars) => <Bars key={by} bars={bars} by={by} />}
      </Loaded>
    </Card>
  );
}
