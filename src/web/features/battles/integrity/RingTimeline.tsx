import { clsx } from "clsx";
import type { RingView } from "../../../../contract/api/integrity.ts";
import type { Timeline } from "../../../../contract/integrity.ts";
import { t } from "../../../../contract/words.ts";
import { formatDayAndTime, formatUpperBound } from "../../../lib/format.ts";

const sum = (bars: number[]) => bars.reduce((total, bar) => total + bar, 0);

function Bars({ label, bars, peak, color }: { label: string; bars: number[]; peak: number; color: string }) {
  const steps = bars.map((votes, step) => ({ votes, step }));
  return (
    <div>
      <p className="text-sm font-semibold">{label}</p>
      <div aria-hidden className="flex h-12 items-end gap-px border-b border-outline">
        {steps.map(({ votes, step }) => (
          <span
            key={step}
            className={clsx("flex-1 forced-color-adjust-none", color, votes > 0 && "min-h-0.5")}
            style={{ height: `${(100 * votes) / peak}%` }}
          />
        ))}
      </div>
    </div>
  );
}

/** A group's votes above everyone else's, on one scale. The caption says what the bars show. */
export function RingTimeline({ ring, timeline }: { ring: RingView; timeline: Timeline }) {
  const own = timeline.votes.map((_all, step) => ring.timeline[step] ?? 0);
  const rest = timeline.votes.map((all, step) => Math.max(0, all - (own[step] ?? 0)));
  const peak = Math.max(1, ...own, ...rest);
  const meanwhile = rest.slice(own.findIndex(Boolean), own.findLastIndex(Boolean) + 1);
  return (
    <figure className="flex flex-col gap-2">
      <Bars
        label={t("This group: {count, number}", { count: sum(own) })}
        bars={own}
        peak={peak}
        color="bg-live"
      />
      <Bars
        label={t("Everyone else: {count, number}", { count: sum(rest) })}
        bars={rest}
        peak={peak}
        color="bg-outline"
      />
      <div className="-mt-1 flex justify-between gap-4 text-sm text-muted">
        <time dateTime={timeline.from}>{formatDayAndTime(timeline.from)}</time>
        <time dateTime={timeline.until}>{formatDayAndTime(timeline.until)}</time>
      </div>
      <figcaption className="text-sm text-muted">
        {t(
          "The group voted within {duration}, from {time}. About {percent}% of the other voting took place in that time.",
          {
            duration: formatUpperBound((Date.parse(ring.lastAt) - Date.parse(ring.firstAt)) / 1000),
            time: formatDayAndTime(ring.firstAt),
            percent: Math.round((100 * sum(meanwhile)) / (sum(rest) || 1)),
          },
        )}
      </figcaption>
    </figure>
  );
}
