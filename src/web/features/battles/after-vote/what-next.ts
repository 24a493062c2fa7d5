import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { hasStakes } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { formatMoment } from "../../../lib/format.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const midnightOf = (time: number) => new Date(time).setHours(0, 0, 0, 0);

/** "tomorrow at 20:00", by the reader's own calendar. */
function whenText(moment: string, now: number): string {
  const time = formatMoment(moment, { timeStyle: "short" });
  // Rounded, since a day on which the clocks change isn't 24 hours long.
  const days = Math.round((midnightOf(Date.parse(moment)) - midnightOf(now)) / DAY_MS);
  if (days <= 0) return t("today at {time}", { time });
  if (days === 1) return t("tomorrow at {time}", { time });
  return t("on {date} at {time}", { date: formatMoment(moment, { month: "short", day: "numeric" }), time });
}

/** When a voter in a live battle has a reason to come back. */
export function whatNext(battle: Battle, now: number): string {
  const { endTime, roundEndsAt, currentRound, totalRounds } = battle;
  if (!endTime || !roundEndsAt) return "";
  const when = whenText(endTime, now);
  const result =
    battle.review || hasStakes(battle)
      ? t("Unconfirmed result {when}.", { when })
      : t("Result {when}.", { when });
  if (currentRound === totalRounds) return result;
  const round = t("Round {round} opens {when}.", {
    round: currentRound + 1,
    when: whenText(roundEndsAt, now),
  });
  return `${round} ${result}`;
}
