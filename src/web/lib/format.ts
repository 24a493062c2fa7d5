import { t } from "../../contract/words.ts";
import { servedFacts } from "./hydration.ts";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const formatNumber = (value: number) => value.toLocaleString("en-US");

/** In the reader's own time zone. The server doesn't know it, and so names the one that it uses. */
export function formatMoment(time: string, options: Intl.DateTimeFormatOptions): string {
  if (!servedFacts()) return new Date(time).toLocaleString(undefined, options);
  // Node and browsers word dates a little differently, and hydration needs the same text from both.
  const showsTime = options.timeStyle ?? options.hour;
  return showsTime ? `${time.slice(0, 16).replace("T", " ")} UTC` : time.slice(0, 10);
}

/** 999, 1.2K, 3.4M. */
export function formatCompact(value: number): string {
  if (value >= 999_950) return `${(value / 1_000_000).toFixed(1)}M`;
  if (value >= 1_000) return `${(value / 1_000).toFixed(1)}K`;
  return String(value);
}

/** "1 vote", "2,847 votes". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** m:ss under an hour, then "5h 12m", then "2d 3h". */
export function formatCountdown(seconds: number): string {
  if (seconds >= DAY) return `${Math.floor(seconds / DAY)}d ${Math.floor((seconds % DAY) / HOUR)}h`;
  if (seconds >= HOUR) return `${Math.floor(seconds / HOUR)}h ${Math.floor((seconds % HOUR) / MINUTE)}m`;
  return `${Math.floor(seconds / MINUTE)}:${String(Math.floor(seconds % MINUTE)).padStart(2, "0")}`;
}

/** A length of time in the largest unit that holds it exactly: "90 seconds", "3 minutes", "24 hours". */
export function formatDuration(seconds: number): string {
  if (seconds > DAY && seconds % DAY === 0)
    return t("{seconds, plural, one {# day} other {# days}}", { seconds: seconds / DAY });
  if (seconds >= HOUR && seconds % HOUR === 0)
    return t("{seconds, plural, one {# hour} other {# hours}}", { seconds: seconds / HOUR });
  if (seconds > MINUTE && seconds % MINUTE === 0)
    return t("{seconds, plural, one {# minute} other {# minutes}}", { seconds: seconds / MINUTE });
  return t("{seconds, plural, one {# second} other {# seconds}}", { seconds });
}

/** A length of time rounded up to a unit that suits it, to follow "within". */
export function formatUpperBound(seconds: number): string {
  const unit = [DAY, HOUR, MINUTE].find((length) => seconds > 2 * length) ?? 1;
  return formatDuration(Math.max(1, Math.ceil(seconds / unit)) * unit);
}

export function formatTimeLeft(endTime: string, now: number): string {
  const seconds = (Date.parse(endTime) - now) / 1000;
  if (seconds <= 0) return t("Ended");
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  if (days > 0) return t("{days}d {hours}h left", { days, hours });
  return hours > 0 ? t("{hours}h left", { hours }) : t("Less than 1h left");
}

export function formatTimeAgo(time: string, now: number): string {
  const seconds = (now - Date.parse(time)) / 1000;
  if (seconds < MINUTE) return t("Just now");
  if (seconds < HOUR) return t("{seconds}m ago", { seconds: Math.floor(seconds / MINUTE) });
  if (seconds < DAY) return t("{seconds}h ago", { seconds: Math.floor(seconds / HOUR) });
  if (seconds < 30 * DAY) return t("{seconds}d ago", { seconds: Math.floor(seconds / DAY) });
  return formatMoment(time, { dateStyle: "medium" });
}

/** "in 2 hours". */
export function formatTimeUntil(time: string, now: number): string {
  const minutes = Math.max(1, Math.round((Date.parse(time) - now) / 1000 / MINUTE));
  if (minutes < 60) return t("in {minutes, plural, one {# minute} other {# minutes}}", { minutes });
  const hours = Math.round(minutes / 60);
  return t("in {value}", {
    value:
      hours < 48
        ? t("{hours, plural, one {# hour} other {# hours}}", { hours })
        : t("{hours, plural, one {# day} other {# days}}", { hours: Math.round(hours / 24) }),
  });
}

/** For a date close at hand, where there is little room: "Oct 5, 6:00 PM". */
export function formatDayAndTime(time: string): string {
  return formatMoment(time, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function formatDateTime(time: string): string {
  return formatMoment(time, { dateStyle: "medium", timeStyle: "short" });
}

const BYTE_UNITS = ["KB", "MB", "GB", "TB"];

export function formatBytes(bytes: number): string {
  const power = BYTE_UNITS.findLastIndex((_unit, at) => at === 0 || bytes >= 1024 ** (at + 1));
  return `${formatNumber(Number((bytes / 1024 ** (power + 1)).toFixed(1)))} ${BYTE_UNITS[power]}`;
}
