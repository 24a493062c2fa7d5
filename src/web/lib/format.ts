import { currentLanguage, t } from "../../contract/words.ts";
import { servedFacts } from "./hydration.ts";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const formatNumber = (value: number) => value.toLocaleString(currentLanguage());

/** The page's language, as the reader's own region writes it: a British reader has the day before the month. */
export function dateLocale(): string {
  const [base] = currentLanguage().split("-");
  return globalThis.navigator?.languages?.find((tag) => tag.split("-")[0] === base) ?? currentLanguage();
}

/** In the reader's own time zone. The server doesn't know it, and so names the one that it uses. */
export function formatMoment(time: string, options: Intl.DateTimeFormatOptions): string {
  if (!servedFacts()) return new Date(time).toLocaleString(dateLocale(), options);
  // Node and browsers word dates a little differently, and hydration needs the same text from both.
  const showsTime = options.timeStyle ?? options.hour;
  return showsTime ? `${time.slice(0, 16).replace("T", " ")} UTC` : time.slice(0, 10);
}

/** "a and b", or "a or b". */
export const formatList = (items: string[], type?: Intl.ListFormatType) =>
  new Intl.ListFormat(currentLanguage(), { type }).format(items);

/** With exactly that many decimals, after the language's own point or comma. */
export const formatDecimal = (value: number, digits: number) =>
  Number(value.toFixed(digits)).toLocaleString(currentLanguage(), { minimumFractionDigits: digits });

/** What was typed, with a point or a comma, or NaN. A browser's number box drops whichever its own language doesn't use. */
export const parseDecimal = (typed: string) => (typed.trim() ? Number(typed.replace(",", ".")) : Number.NaN);

/** 999, 1.2K, 3.4M. */
export function formatCompact(value: number): string {
  if (value >= 999_950) return t("{millions}M", { millions: formatDecimal(value / 1_000_000, 1) });
  if (value >= 1_000) return t("{thousands}K", { thousands: formatDecimal(value / 1_000, 1) });
  return String(value);
}

/** m:ss under an hour, then "5h 12m", then "2d 3h". */
export function formatCountdown(seconds: number): string {
  const hours = Math.floor((seconds % DAY) / HOUR);
  if (seconds >= DAY) return t("{days}d {hours}h", { days: Math.floor(seconds / DAY), hours });
  if (seconds >= HOUR)
    return t("{hours}h {minutes}m", { hours, minutes: Math.floor((seconds % HOUR) / MINUTE) });
  return `${Math.floor(seconds / MINUTE)}:${String(Math.floor(seconds % MINUTE)).padStart(2, "0")}`;
}

/** A length of time in the largest unit that holds it exactly: "90 seconds", "3 minutes", "24 hours". */
export function formatDuration(seconds: number): string {
  if (seconds > DAY && seconds % DAY === 0)
    return t("{days, plural, one {# day} other {# days}}", { days: seconds / DAY });
  if (seconds >= HOUR && seconds % HOUR === 0)
    return t("{hours, plural, one {# hour} other {# hours}}", { hours: seconds / HOUR });
  if (seconds > MINUTE && seconds % MINUTE === 0)
    return t("{minutes, plural, one {# minute} other {# minutes}}", { minutes: seconds / MINUTE });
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

export const isJustNow = (time: string, now: number) => now - Date.parse(time) < MINUTE * 1000;

export function formatTimeAgo(time: string, now: number): string {
  const seconds = (now - Date.parse(time)) / 1000;
  if (isJustNow(time, now)) return t("Just now");
  if (seconds < HOUR) return t("{minutes}m ago", { minutes: Math.floor(seconds / MINUTE) });
  if (seconds < DAY) return t("{hours}h ago", { hours: Math.floor(seconds / HOUR) });
  if (seconds < 30 * DAY) return t("{days}d ago", { days: Math.floor(seconds / DAY) });
  return formatMoment(time, { dateStyle: "medium" });
}

/** "in 2 hours". */
export function formatTimeUntil(time: string, now: number): string {
  const minutes = Math.max(1, Math.round((Date.parse(time) - now) / 1000 / MINUTE));
  if (minutes < 60) return t("in {minutes, plural, one {# minute} other {# minutes}}", { minutes });
  const hours = Math.round(minutes / 60);
  return hours < 48
    ? t("in {hours, plural, one {# hour} other {# hours}}", { hours })
    : t("in {days, plural, one {# day} other {# days}}", { days: Math.round(hours / 24) });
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

const BYTE_UNITS = [t("KB"), t("MB"), t("GB"), t("TB")];

export function formatBytes(bytes: number): string {
  const power = BYTE_UNITS.findLastIndex((_unit, at) => at === 0 || bytes >= 1024 ** (at + 1));
  return `${formatNumber(Number((bytes / 1024 ** (power + 1)).toFixed(1)))} ${BYTE_UNITS[power]}`;
}
