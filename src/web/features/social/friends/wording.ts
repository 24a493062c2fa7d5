import type { Friend } from "../../../../contract/api/profiles.ts";
import { t } from "../../../../contract/words.ts";
import { dateLocale, formatTimeAgo, isJustNow } from "../../../lib/format.ts";

export function presenceText({ isOnline, lastSeen, username }: Friend, now: number): string {
  if (isOnline) return t("Online now");
  if (!lastSeen) return `@${username}`;
  return isJustNow(lastSeen, now)
    ? t("Active just now")
    : t("Active {when}", { when: formatTimeAgo(lastSeen, now) });
}

export function birthdayText({ birthday }: Friend, now: number): string {
  const today = new Date(now);
  const [month = 1, day] = birthday.split("-").map(Number);
  if (today.getMonth() + 1 === month && today.getDate() === day) return t("Birthday today");
  // A leap year, so that 29 February exists.
  return t("Birthday on {date}", {
    date: new Date(2000, month - 1, day).toLocaleDateString(dateLocale(), { month: "long", day: "numeric" }),
  });
}
