import type { Friend } from "../../../../contract/api/profiles.ts";
import { formatTimeAgo } from "../../../lib/format.ts";

export function presenceText({ isOnline, lastSeen, username }: Friend, now: number): string {
  if (isOnline) return "Online now";
  return lastSeen ? `Active ${formatTimeAgo(lastSeen, now).replace("Just", "just")}` : `@${username}`;
}

export function birthdayText({ birthday }: Friend, now: number): string {
  const today = new Date(now);
  const [month = 1, day] = birthday.split("-").map(Number);
  if (today.getMonth() + 1 === month && today.getDate() === day) return "Birthday today";
  // A leap year, so that 29 February exists.
  return `Birthday on ${new Date(2000, month - 1, day).toLocaleDateString(undefined, { month: "long", day: "numeric" })}`;
}
