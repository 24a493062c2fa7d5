import { clsx } from "clsx";
import { formatCountdown, formatDateTime, formatTimeAgo } from "../lib/format.ts";
import { useNow, useSecondsUntil } from "../lib/site-clock.ts";

/** Ticks each second by the site's clock, and stops at 0:00. */
export function Countdown({ until, className }: { until: string; className?: string }) {
  return (
    <span role="timer" className={className}>
      {formatCountdown(useSecondsUntil(until))}
    </span>
  );
}

/** For a stage's crowded top line, where a longer language's units get smaller type. */
export function StageCountdown({ until, className }: { until: string; className?: string }) {
  const classes = clsx("display text-d1 whitespace-nowrap translated:max-sm:text-base", className);
  return <Countdown until={until} className={classes} />;
}

export function TimeAgo({ time }: { time: string }) {
  return (
    <time dateTime={time} data-tip={formatDateTime(time)} className="whitespace-nowrap">
      {formatTimeAgo(time, useNow(30_000))}
    </time>
  );
}
