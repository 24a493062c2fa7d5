// Where the reader stands in a tournament, and what they can do about it.
import type { Entrant, Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { hasNotStarted } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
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
    return {
      headline: t("You're a judge"),
      detail: t("Open each match while it is live to make your pick."),
    };
  if (status !== "open") return null;
  if (host.id === userId) {
    if (entryFee > 0 || entered >= size) return null;
    return {
      headline: t("Playing too?"),
      detail: t("A host can take one of the places."),
      enter: t("Enter tournament"),
    };
  }
  const { hint } = ADMISSION_TEXTS[admission];
  if (admission === "invitation")
    return {
      headline: t("By invitation"),
      detail: userId
        ? `${hint} ${t("To ask for a place, send @{username} your username.", { username: host.username })}`
        : `${hint} ${t("Sign in to see if you are invited.")}`,
    };
  if (admission === "approval")
    return { headline: t("Want a place?"), detail: hint, enter: t("Ask to enter") };
  if (entered >= size)
    return { headline: t("It's full"), detail: t("A place opens if someone leaves before the draw.") };
  return {
    headline: t("Want a place?"),
    detail: t("Enter now, and send your clip before your first match."),
    enter: t("Enter tournament"),
  };
}

function matchText(tournament: Tournament, match: Match, userId: number): string {
  const rival = findEntrant(
    tournament,
    match.userIds.find((id) => id !== userId),
  );
  // The two marks isolate the name, as <bdi> would.
  const against = rival
    ? t("You meet {name}.", { name: `\u2068${rival.user.displayName}\u2069` })
    : t("Your opponent isn't known yet.");
  if (match.seedDecidesAt) return `${against} ${t("Nobody voted, so the match waits for an organiser.")}`;
  if (match.battleStatus)
    return `${against} ${match.battleStatus === "review" ? t("The result is in review.") : t("Voting is on.")}`;
  const startsAt = tournament.rounds[match.round - 1]?.startsAt;
  return startsAt
    ? `${against} ${t("The round starts on {time}.", { time: formatDateTime(startsAt) })}`
    : against;
}

function inside(tournament: Tournament, { user, seed }: Entrant): Standing {
  const match = latestMatchOf(tournament, user.id);
  if (!match)
    return {
      headline: t("You're in"),
      detail: t("The host makes the draw when entries close."),
      leave: "withdraw",
      maySendClip: true,
    };
  const round = roundName(tournament, match.round);
  if (match.winnerUserId)
    return {
      headline: t("You're out"),
      detail: t("Your run ended in the {round}. Your vote still counts in the other matches.", { round }),
    };
  return {
    headline: seed ? t("{round} · seed {seed}", { round, seed }) : round,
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
  const closed = t(
    "Entries have closed, but the host can still give you the place of someone who drops out.",
  );
  switch (entrant?.state) {
    case "entered":
      return inside(tournament, entrant);
    case "invited":
      if (isTooLate) return { headline: t("The draw is out"), detail: closed, leave: "decline" };
      if (tournament.entered >= tournament.size) {
        const detail = t("Every place is taken. You can accept if one opens.");
        return { headline: t("You're a reserve"), detail, leave: "decline" };
      }
      return {
        headline: t("You're invited"),
        detail: t("Accept to take a place. Your clip can follow."),
        enter: t("Accept invitation"),
        leave: "decline",
      };
    case "applied":
      return {
        headline: t("You asked to enter"),
        detail: isTooLate ? closed : t("You'll hear when the host decides."),
        leave: "withdraw",
        maySendClip: true,
      };
    case "forfeited":
      return { headline: t("You're out"), detail: t("You forfeited your place.") };
    case "removed":
      return {
        headline: t("No place this time"),
        detail: t("You are off the list, and any fee went back to you."),
      };
    default:
      if (entrant && !entrant.seed && tournament.admission === "invitation")
        return {
          headline: t("You gave up your place"),
          detail: t("To come back, ask the host to invite you again."),
        };
      if (!entrant?.seed) return outside(tournament, userId);
      return {
        headline: t("You withdrew"),
        detail: t("Seed {seed} is yours until the host hands it on.", { seed: entrant.seed }),
        enter: t("Enter again"),
      };
  }
}
