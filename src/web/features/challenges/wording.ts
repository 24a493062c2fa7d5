import type { Challenge } from "../../../contract/api/challenges.ts";
import type { ChallengeType, Difficulty } from "../../../contract/challenges.ts";
import { t } from "../../../contract/words.ts";
import { formatTimeLeft, formatTimeUntil } from "../../lib/format.ts";

export const TYPE_LABELS: Record<ChallengeType, string> = {
  athletic: t("Athletic"),
  creative: t("Creative"),
  remix: t("Remix"),
  battle: t("Battle"),
  collab: t("Collab"),
  speed: t("Speed"),
  tutorial: t("Tutorial"),
  seasonal: t("Seasonal"),
};

export const DIFFICULTY_LABELS: Record<Difficulty, string> = { advanced: t("Advanced"), expert: t("Expert") };

export function challengeTiming({ status, startsAt, deadline }: Challenge, now: number): string {
  if (status === "upcoming") return t("Starts {when}", { when: formatTimeUntil(startsAt, now) });
  return deadline ? formatTimeLeft(deadline, now) : t("Ongoing");
}
