import type { Challenge } from "../../../contract/api/challenges.ts";
import { t } from "../../../contract/words.ts";
import { formatTimeLeft, formatTimeUntil } from "../../lib/format.ts";

export function challengeTiming({ status, startsAt, deadline }: Challenge, now: number): string {
  if (status === "upcoming") return t("Starts {when}", { when: formatTimeUntil(startsAt, now) });
  return deadline ? formatTimeLeft(deadline, now) : t("Ongoing");
}
