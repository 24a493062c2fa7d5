// Where the reader stands in a tournament, and what they can do about it.
import type { Entrant, Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { hasNotStarted } from "../../../../contract/tournaments.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { findEntrant, latestMatchOf } from "../bracket/matches.ts";
import { ADMISSION_TEXTS, hasEnded, roundName } from "../wording.ts";

export interface Standing {
  headline: string;
  detail: string;
  /** The label of the button that enters. */
  enter?: string;
  leave?: "decline" | "withdraw" | "forfeit";
  maySendClip?: boolean;
  /** Their match, unless it is over. */
  match?: Match;
}

function outside(tournament: Tournament, userId?: number): Standing | null {
  const { status, admission, entered, size, host, judges, entryFee } = tournament;
  if (judges.some(({ id }) => id === userId))
    return { headline: "You're a judge", detail: "Open each match while it is live to make your pick." };
  if (status !== "open") return null;
  if (host.id === userId) {
    if (entryFee > 0 || entered >= size) return null;
    return {
      headline: "Playing too?",
      detail: "A host can take one of the places.",
      enter: "Enter tournament",
    };
  }
  const { hint } = ADMISSION_TEXTS[admission];
  if (admission === "invitation")
    return {
      headline: "By invitation",
      detail: userId
        ? `${hint} To ask for a place, send @${host.username} your username.`
        : `${hint} Sign in to see if you are invited.`,
    };
  if (admission === "approval") return { headline: "Want a place?", detail: hint, enter: "Ask to enter" };
  if (entered >= size)
    return { headline: "It's full", detail: "A place opens if someone leaves before the draw." };
  return {
    headline: "Want a place?",
    detail: "Enter now, and send your clip before your first match.",
    enter: "Enter tournament",
  };
}

function matchText(tournament: Tournament, match: Match, userId: number): string {
  const rival = findEntrant(
    tournament,
    match.userIds.find((id) => id !== userId),
  );
  // The two marks isolate the name, as <bdi> would.
  const against = rival
    ? `You meet \u2068${rival.user.displayName}\u2069.`
    : "Your opponent isn't known yet.";
  if (match.seedDecidesAt) return `${against} Nobody voted, so the match waits for an organiser.`;
  if (match.battleStatus)
    return `${against} ${match.battleStatus === "review" ? "The result is in review." : "Voting is on."}`;
  const startsAt = tournament.rounds[match.round - 1]?.startsAt;
  return startsAt ? `${against} The round starts on ${formatDateTime(startsAt)}.` : against;
}

function inside(tournament: Tournament, { user, seed }: Entrant): Standing {
  const match = latestMatchOf(tournament, user.id);
  if (!match)
    return {
      headline: "You're in",
      detail: "The host makes the draw when entries close.",
      leave: "withdraw",
      maySendClip: true,
    };
  const round = roundName(tournament, match.round);
  if (match.winnerUserId)
    return {
      headline: "You're out",
      detail: `Your run ended in the ${round}. Your vote still counts in the other matches.`,
    };
  return {
    headline: `${round} · seed ${seed}`,
    detail: matchText(tournament, match, user.id),
    leave: hasNotStarted(tournament.status) ? "withdraw" : "forfeit",
    maySendClip: !(match.battleId && match.round === tournament.rounds.length),
    match,
  };
}

export function standingOf(tournament: Tournament, userId?: number): Standing | null {
  if (hasEnded(tournament)) return null;
  const entrant = findEntrant(tournament, userId);
  const isTooLate = tournament.status === "seeded" && !entrant?.seed;
  const closed = "Entries have closed, but the host can still give you the place of someone who drops out.";
  switch (entrant?.state) {
    case "entered":
      return inside(tournament, entrant);
    case "invited":
      if (isTooLate) return { headline: "The draw is out", detail: closed, leave: "decline" };
      if (tournament.entered >= tournament.size) {
        const detail = "Every place is taken. You can accept if one opens.";
        return { headline: "You're a reserve", detail, leave: "decline" };
      }
      return {
        headline: "You're invited",
        detail: "Accept to take a place. Your clip can follow.",
        enter: "Accept invitation",
        leave: "decline",
      };
    case "applied":
      return {
        headline: "You asked to enter",
        detail: isTooLate ? closed : "You'll hear when the host decides.",
        leave: "withdraw",
        maySendClip: true,
      };
    case "forfeited":
      return { headline: "You're out", detail: "You forfeited your place." };
    case "removed":
      return {
        headline: "No place this time",
        detail: "You are off the list, and any fee went back to you.",
      };
    default:
      if (entrant && !entrant.seed && tournament.admission === "invitation")
        return {
          headline: "You gave up your place",
          detail: "To come back, ask the host to invite you again.",
        };
      if (!entrant?.seed) return outside(tournament, userId);
      return {
        headline: "You withdrew",
        detail: `Seed ${entrant.seed} is yours until the host hands it on.`,
        enter: "Enter again",
      };
  }
}
