import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { ARENAS } from "../../../contract/arenas.ts";
import { type BattleStatus, CANCEL_REASON_TEXTS, isBeforeStart } from "../../../contract/battles.ts";
import { decideVerdict } from "../../../contract/verdict.ts";
import { t } from "../../../contract/words.ts";
import { formatDateTime, formatDuration } from "../../lib/format.ts";
import { siteNow } from "../../lib/site-clock.ts";
import { decidingPicks, winnerOf } from "./sides.ts";
import { THEMES } from "./themes.ts";

export const STATUS_LABELS: Record<BattleStatus, string> = {
  open: t("Starting Soon"),
  scheduled: t("Starting Soon"),
  live: t("Live"),
  review: t("Final judging"),
  completed: t("Completed"),
  cancelled: t("Cancelled"),
};

export const roundLabel = ({ currentRound, totalRounds }: Battle) =>
  t("Round {currentRound} of {totalRounds}", { currentRound, totalRounds });

const FINAL_STRETCH_MS = 90 * 60 * 1000;

/** Where a battle stands, in its arena's words. */
export function statusText(battle: Battle): string {
  const { status, currentRound, totalRounds, arena } = battle;
  if (status === "live" && currentRound < totalRounds) return roundLabel(battle);
  if (status === "live" && Date.parse(battle.endTime ?? "") - siteNow() > FINAL_STRETCH_MS)
    return t("Voting open");
  return status === "live" || status === "review" ? THEMES[arena].finalStatus : STATUS_LABELS[status];
}

export function timeLimitText({ arena }: Pick<Battle, "arena">): string {
  const { cookingMinutes, maxClipSeconds } = ARENAS[arena];
  return cookingMinutes ? t("{cookingMinutes} minutes", { cookingMinutes }) : formatDuration(maxClipSeconds);
}

export function votingText({
  votingMode,
  totalRounds,
  roundSeconds,
}: Pick<Battle, "votingMode" | "totalRounds" | "roundSeconds">): string {
  const window = formatDuration(roundSeconds);
  if (votingMode === "rounds")
    return t("Best of {totalRounds, plural, one {# round} other {# rounds}}, {window} each", {
      totalRounds,
      window,
    });
  return votingMode === "timed"
    ? t("{window}, results at the end", { window })
    : t("{window}, live results", { window });
}

/** The two marks isolate a name, as <bdi> would. */
const isolated = (name?: string) => `\u2068${name}\u2069`;

/** Whom the crowd favoured, once voting is over in a battle with judges. */
export function peoplesChoiceText({ rounds, entries }: Battle): string {
  const verdict = decideVerdict(rounds.flatMap(({ split }) => split ?? []));
  const choice = entries.find(({ side }) => side === verdict);
  return choice
    ? t("People's choice: {name}", { name: isolated(choice.displayName) })
    : t("The crowd had no favourite");
}

function marginText(battle: Battle): string {
  const picks = decidingPicks(battle);
  if (picks) {
    const { left, right } = picks;
    return t("{left, plural, one {# judge} other {# judges}} to {left2}.", {
      left: Math.max(left, right),
      left2: Math.min(left, right),
    });
  }
  if (battle.judges.length === 0) return crowdMargin(battle);
  const anyPicked = battle.judges.some((judge) => judge.hasPicked);
  return `${anyPicked ? t("The judges were level.") : t("No judge picked.")} ${crowdMargin(battle)}`;
}

function crowdMargin(battle: Battle): string {
  const first = winnerOf(battle) ?? battle.entries[0];
  const second = battle.entries.find((entry) => entry !== first);
  const votes = t("{votes, plural, one {# vote} other {# votes}} to {votes2, number}", {
    votes: first?.votes ?? 0,
    votes2: second?.votes ?? 0,
  });
  if (battle.totalRounds === 1) return `${votes}.`;
  return t("{roundsWon, plural, one {# round} other {# rounds}} to {roundsWon2}, with {votes}.", {
    roundsWon: first?.roundsWon ?? 0,
    roundsWon2: second?.roundsWon ?? 0,
    votes,
  });
}

/** How a battle ended, or null if it hasn't. */
export function resultOf(battle: Battle) {
  const result = describeEnding(battle);
  if (!result || battle.status !== "review") return result;
  return { ...result, detail: t("{detail} The result is provisional.", { detail: result.detail }) };
}

function describeEnding(battle: Battle): { headline: string; detail: string } | null {
  if (battle.cancelReason)
    return { headline: t("Battle cancelled"), detail: CANCEL_REASON_TEXTS[battle.cancelReason] };
  if (!battle.outcome) return null;
  if (battle.outcome === "draw")
    return {
      headline: t("It's a draw"),
      detail: t("{margin} No crown today.", { margin: marginText(battle) }),
    };

  const headline = t("{name} wins", { name: isolated(winnerOf(battle)?.displayName) });
  if (battle.outcome === "walkover")
    return { headline, detail: t("A walkover: the opponent was out before the start.") };
  if (battle.entries.some((entry) => entry.disqualified))
    return { headline, detail: t("The opponent was disqualified.") };
  return {
    headline,
    detail: battle.outcome === "forfeit" ? t("The opponent forfeited.") : marginText(battle),
  };
}

/** What a battle that hasn't started is waiting for, or null if it is past that. */
export function waitingText({ status, streamed, entries, startsAt }: Battle): string | null {
  if (!isBeforeStart(status)) return null;
  const missing = [t("two creators"), t("one more creator")][entries.length];
  const start = startsAt
    ? t("Voting opens on {time}.", { time: formatDateTime(startsAt) })
    : t("Voting opens as soon as both {value}.", {
        value: streamed ? t("are on air") : t("clips are ready"),
      });
  return missing ? t("Waiting for {missing}. {start}", { missing, start }) : start;
}
