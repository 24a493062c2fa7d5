import type { Arena } from "../../../contract/api/arenas.ts";
import type { Battle, Entry } from "../../../contract/api/battle-shapes.ts";
import { type BattleStatus, CANCEL_REASON_TEXTS, isBeforeStart } from "../../../contract/battles.ts";
import { decideVerdict } from "../../../contract/verdict.ts";
import { t, word } from "../../../contract/words.ts";
import { formatDateTime, formatDuration, formatList } from "../../lib/format.ts";
import { siteNow } from "../../lib/site-clock.ts";
import { isolated, nameOf, shortNameOf } from "./names.ts";
import { calledOutIn, decidingPicks, isCounting, winnerOf } from "./sides.ts";

const STATUS_LABELS: Record<BattleStatus, string> = {
  open: t("Starting Soon"),
  scheduled: t("Starting Soon"),
  live: t("Live"),
  review: t("Final judging"),
  completed: t("Completed"),
  cancelled: t("Cancelled"),
};

export function statusLabel(battle: Battle): string {
  const { status, onStage, revealed } = battle;
  if (battle.heldUntil) return t("Result on hold");
  if (calledOutIn(battle)) return t("Not yet taken up");
  if (isCounting(battle)) return t("Counting votes");
  if (revealed !== null) return t("Being revealed");
  return onStage && isBeforeStart(status) ? t("On stage") : STATUS_LABELS[status];
}

export const roundLabel = ({ currentRound, totalRounds }: Battle) =>
  t("Round {currentRound} of {totalRounds}", { currentRound, totalRounds });

const FINAL_STRETCH_MS = 90 * 60 * 1000;

/** Where a battle stands, in its arena's words. */
export function statusText(battle: Battle, arena: Arena): string {
  const { status, currentRound, totalRounds } = battle;
  if ((battle.onStage && !battle.isActive) || battle.heldUntil || isCounting(battle) || calledOutIn(battle))
    return statusLabel(battle);
  if (status === "live" && currentRound < totalRounds) return roundLabel(battle);
  if (status === "live" && Date.parse(battle.endTime ?? "") - siteNow() > FINAL_STRETCH_MS)
    return t("Voting open");
  return status === "live" || status === "review" ? arena.finalStatus : STATUS_LABELS[status];
}

export function timeLimitText({ limits: { cookingMinutes, maxSeconds } }: Pick<Battle, "limits">): string {
  return cookingMinutes
    ? t("{minutes, plural, one {# minute} other {# minutes}}", { minutes: cookingMinutes })
    : formatDuration(maxSeconds);
}

export function votingText({
  votingMode,
  totalRounds,
  roundSeconds,
}: Pick<Battle, "votingMode" | "totalRounds" | "roundSeconds">): string {
  const duration = formatDuration(roundSeconds);
  if (votingMode === "rounds")
    return t("Best of {totalRounds, plural, one {# round} other {# rounds}}, {duration} each", {
      totalRounds,
      duration,
    });
  return votingMode === "timed"
    ? t("{duration}, results at the end", { duration })
    : t("{duration}, live results", { duration });
}

/** What the winner takes, beside any credits. */
export const honourOf = (battle: Battle, arena: Arena) =>
  battle.voters === "anyone" ? t("Bragging rights") : arena.crown;

/** Of the reader's latest vote. */
export function backedText(battle: Battle, entry: Entry): string {
  const name = isolated(shortNameOf(battle, entry));
  return battle.totalRounds > 1 && battle.myVote
    ? t("You backed {name} in round {round}.", { name, round: battle.myVote.round })
    : t("You backed {name}.", { name });
}

/** How many of each side's votes came without an account, where any did. */
export function guestVotesText(battle: Battle): string | null {
  if (!battle.entries.some(({ guestVotes }) => guestVotes)) return null;
  const shares = battle.entries.map((entry) =>
    t("{count, number} for {name}", {
      count: entry.guestVotes ?? 0,
      name: isolated(shortNameOf(battle, entry)),
    }),
  );
  return t("From guests: {shares}.", { shares: formatList(shares) });
}

/** Whom the crowd favoured, once voting is over in a battle with judges. */
export function peoplesChoiceText({ rounds, entries }: Battle): string {
  const verdict = decideVerdict(rounds.flatMap(({ split }) => split ?? []));
  const choice = entries.find(({ side }) => side === verdict);
  return choice
    ? t("People's choice: {name}", { name: isolated(nameOf({ entries }, choice)) })
    : t("The crowd had no favourite");
}

function marginText(battle: Battle): string {
  const picks = decidingPicks(battle);
  if (picks) {
    const { left, right } = picks;
    return t("{most, plural, one {# judge} other {# judges}} to {fewest}.", {
      most: Math.max(left, right),
      fewest: Math.min(left, right),
    });
  }
  if (battle.judges.length === 0) return crowdMargin(battle);
  const anyPicked = battle.judges.some((judge) => judge.hasPicked);
  return `${anyPicked ? t("The judges were level.") : t("No judge picked.")} ${crowdMargin(battle)}`;
}

function crowdMargin(battle: Battle): string {
  const first = winnerOf(battle) ?? battle.entries[0];
  const second = battle.entries.find((entry) => entry !== first);
  const votes = { votes: first?.votes ?? 0, rivalVotes: second?.votes ?? 0 };
  if (battle.totalRounds === 1)
    return t("{votes, plural, one {# vote} other {# votes}} to {rivalVotes, number}.", votes);
  return t(
    "{rounds, plural, one {# round} other {# rounds}} to {rivalRounds}, with {votes, plural, one {# vote} other {# votes}} to {rivalVotes, number}.",
    { rounds: first?.roundsWon ?? 0, rivalRounds: second?.roundsWon ?? 0, ...votes },
  );
}

/** How a battle ended, or null if it hasn't. */
export function resultOf(battle: Battle) {
  if (battle.heldUntil)
    return {
      headline: statusLabel(battle),
      detail: t("A moderator is to check some votes that would decide it."),
    };
  const result = describeEnding(battle);
  if (!result || battle.status !== "review") return result;
  return { ...result, detail: `${result.detail} ${t("The result isn't final yet.")}` };
}

function describeEnding(battle: Battle): { headline: string; detail: string } | null {
  if (battle.overruled) {
    const given = battle.entries.find(({ id }) => id === battle.overruled?.winnerEntryId);
    const headline = given ? t("{name} wins", { name: isolated(nameOf(battle, given)) }) : t("It's a draw");
    return { headline, detail: t("An organiser set this result by hand.") };
  }
  if (battle.cancelReason)
    return { headline: t("Battle cancelled"), detail: word(CANCEL_REASON_TEXTS[battle.cancelReason]) };
  if (!battle.outcome) return null;
  if (battle.outcome === "draw")
    return {
      headline: t("It's a draw"),
      detail: marginText(battle),
    };

  const winner = winnerOf(battle);
  const headline = t("{name} wins", { name: isolated(winner && nameOf(battle, winner)) });
  if (battle.outcome === "walkover")
    return { headline, detail: t("A walkover: the opponent was out before the start.") };
  if (battle.entries.some((entry) => entry.disqualified))
    return { headline, detail: t("The opponent was disqualified.") };
  return {
    headline,
    detail: battle.outcome === "forfeit" ? t("The opponent forfeited.") : marginText(battle),
  };
}

/** What a battle is waiting for, if that is its start, its count or its reveal. */
export function waitingText(battle: Battle): string | null {
  const { status, streamed, onStage, revealed, entries, startsAt } = battle;
  if (isCounting(battle)) return t("Voting is closed. The votes are being counted.");
  if (revealed !== null) return t("Voting is closed. The result is being revealed.");
  if (!isBeforeStart(status)) return null;
  const author = calledOutIn(battle);
  if (author && battle.answer)
    return t("Voting opens if {name} takes it up by {time}.", {
      name: isolated(author.displayName),
      time: formatDateTime(battle.answer.lapsesAt),
    });
  if (onStage) return t("The host opens voting once both have performed.");
  const missing = [t("Waiting for two creators."), t("Waiting for one more creator.")][entries.length];
  const whenReady = streamed
    ? t("Voting opens as soon as both are on air.")
    : t("Voting opens as soon as both clips are ready.");
  const start = startsAt ? t("Voting opens on {time}.", { time: formatDateTime(startsAt) }) : whenReady;
  return missing ? `${missing} ${start}` : start;
}
