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
  if (seconds > DAY && seconds % DAY === 0) return plural(seconds / DAY, "day");
  if (seconds >= HOUR && seconds % HOUR === 0) return plural(seconds / HOUR, "hour");
  if (seconds > MINUTE && seconds % MINUTE === 0) return plural(seconds / MINUTE, "minute");
  return plural(seconds, "second");
}

/** A length of time rounded up to a unit that suits it, to follow "within". */
export function formatUpperBound(seconds: number): string {
  const unit = [DAY, HOUR, MINUTE].find((length) => seconds > 2 * length) ?? 1;
  return formatDuration(Math.max(1, Math.ceil(seconds / unit)) * unit);
}

export function formatTimeLeft(endTime: string, now: number): string {
  const seconds = (Date.parse(endTime) - now) / 1000;
  if (seconds <= 0) return "Ended";
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  if (days > 0) return `${days}d ${hours}h left`;
  return hours > 0 ? `${hours}h left` : "Less than 1h left";
}

export function formatTimeAgo(time: string, now: number): string {
  const seconds = (now - Date.parse(time)) / 1000;
  if (seconds < MINUTE) return "Just now";
  if (seconds < HOUR) return `${Math.floor(seconds / MINUTE)}m ago`;
  if (seconds < DAY) return `${Math.floor(seconds / HOUR)}h ago`;
  if (seconds < 30 * DAY) return `${Math.floor(seconds / DAY)}d ago`;
  return formatMoment(time, { dateStyle: "medium" });
}

/** "in 2 hours". */
export function formatTimeUntil(time: string, now: number): string {
  const minutes = Math.max(1, Math.round((Date.parse(time) - now) / 1000 / MINUTE));
  if (minutes < 60) return `in ${plural(minutes, "minute")}`;
  const hours = Math.round(minutes / 60);
  return `in ${hours < 48 ? plural(hours, "hour") : plural(Math.round(hours / 24), "day")}`;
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
