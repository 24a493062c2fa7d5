import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { ARENAS } from "../../../contract/arenas.ts";
import { type BattleStatus, CANCEL_REASON_TEXTS, isBeforeStart } from "../../../contract/battles.ts";
import { decideVerdict } from "../../../contract/verdict.ts";
import { formatDateTime, formatDuration, formatNumber, plural } from "../../lib/format.ts";
import { siteNow } from "../../lib/site-clock.ts";
import { decidingPicks, winnerOf } from "./sides.ts";
import { THEMES } from "./themes.ts";

export const STATUS_LABELS: Record<BattleStatus, string> = {
  open: "Starting Soon",
  scheduled: "Starting Soon",
  live: "Live",
  review: "Final judging",
  completed: "Completed",
  cancelled: "Cancelled",
};

export const roundLabel = ({ currentRound, totalRounds }: Battle) =>
  `Round ${currentRound} of ${totalRounds}`;

const FINAL_STRETCH_MS = 90 * 60 * 1000;

/** Where a battle stands, in its arena's words. */
export function statusText(battle: Battle): string {
  const { status, currentRound, totalRounds, arena } = battle;
  if (status === "live" && currentRound < totalRounds) return roundLabel(battle);
  if (status === "live" && Date.parse(battle.endTime ?? "") - siteNow() > FINAL_STRETCH_MS)
    return "Voting open";
  return status === "live" || status === "review" ? THEMES[arena].finalStatus : STATUS_LABELS[status];
}

export function timeLimitText({ arena }: Pick<Battle, "arena">): string {
  const { cookingMinutes, maxClipSeconds } = ARENAS[arena];
  return cookingMinutes ? `${cookingMinutes} minutes` : formatDuration(maxClipSeconds);
}

export function votingText({
  votingMode,
  totalRounds,
  roundSeconds,
}: Pick<Battle, "votingMode" | "totalRounds" | "roundSeconds">): string {
  const window = formatDuration(roundSeconds);
  if (votingMode === "rounds") return `Best of ${plural(totalRounds, "round")}, ${window} each`;
  return votingMode === "timed" ? `${window}, results at the end` : `${window}, live results`;
}

/** The two marks isolate a name, as <bdi> would. */
const isolated = (name?: string) => `\u2068${name}\u2069`;

/** Whom the crowd favoured, once voting is over in a battle with judges. */
export function peoplesChoiceText({ rounds, entries }: Battle): string {
  const verdict = decideVerdict(rounds.flatMap(({ split }) => split ?? []));
  const choice = entries.find(({ side }) => side === verdict);
  return choice ? `People's choice: ${isolated(choice.displayName)}` : "The crowd had no favourite";
}

function marginText(battle: Battle): string {
  const picks = decidingPicks(battle);
  if (picks) {
    const { left, right } = picks;
    return `${plural(Math.max(left, right), "judge")} to ${Math.min(left, right)}.`;
  }
  if (battle.judges.length === 0) return crowdMargin(battle);
  const anyPicked = battle.judges.some((judge) => judge.hasPicked);
  return `${anyPicked ? "The judges were level." : "No judge picked."} ${crowdMargin(battle)}`;
}

function crowdMargin(battle: Battle): string {
  const first = winnerOf(battle) ?? battle.entries[0];
  const second = battle.entries.find((entry) => entry !== first);
  const votes = `${plural(first?.votes ?? 0, "vote")} to ${formatNumber(second?.votes ?? 0)}`;
  if (battle.totalRounds === 1) return `${votes}.`;
  return `${plural(first?.roundsWon ?? 0, "round")} to ${second?.roundsWon ?? 0}, with ${votes}.`;
}

/** How a battle ended, or null if it hasn't. */
export function resultOf(battle: Battle) {
  const result = describeEnding(battle);
  if (!result || battle.status !== "review") return result;
  return { ...result, detail: `${result.detail} The result is provisional.` };
}

function describeEnding(battle: Battle): { headline: string; detail: string } | null {
  if (battle.cancelReason)
    return { headline: "Battle cancelled", detail: CANCEL_REASON_TEXTS[battle.cancelReason] };
  if (!battle.outcome) return null;
  if (battle.outcome === "draw")
    return { headline: "It's a draw", detail: `${marginText(battle)} No crown today.` };

  const headline = `${isolated(winnerOf(battle)?.displayName)} wins`;
  if (battle.outcome === "walkover")
    return { headline, detail: "A walkover: the opponent was out before the start." };
  if (battle.entries.some((entry) => entry.disqualified))
    return { headline, detail: "The opponent was disqualified." };
  return { headline, detail: battle.outcome === "forfeit" ? "The opponent forfeited." : marginText(battle) };
}

/** What a battle that hasn't started is waiting for, or null if it is past that. */
export function waitingText({ status, streamed, entries, startsAt }: Battle): string | null {
  if (!isBeforeStart(status)) return null;
  const missing = ["two creators", "one more creator"][entries.length];
  const start = startsAt
    ? `Voting opens on ${formatDateTime(startsAt)}.`
    : `Voting opens as soon as both ${streamed ? "are on air" : "clips are ready"}.`;
  return missing ? `Waiting for ${missing}. ${start}` : start;
}
