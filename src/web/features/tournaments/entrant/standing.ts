// Where the reader stands in a tournament, and what they can do about it.
import type { Entrant, Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { findCaptain, findEntrant } from "../bracket/matches.ts";
import { qualifierOf } from "../stages/stage-view.ts";
import { ADMISSION_TEXTS, hasEnded, placeText } from "../wording.ts";
import { entriesDeadline, isOnStageNext, judgingDeadline, nextStepOf, type Standing } from "./next-step.ts";

const FORFEIT_TEXTS = {
  quit: t("You forfeited your place."),
  removed: t("An organiser removed you. The tournament's log gives their reason."),
  disqualified: t("A moderator disqualified you."),
};

function asJudge(tournament: Tournament, userId?: number): Standing | null {
  const qualifier = qualifierOf(tournament);
  const headline = t("You're a judge");
  const scores = qualifier?.judges.some(({ id }) => id === userId);
  if (scores && qualifier?.status === "waiting")
    return {
      headline,
      detail: t("You score the entries once they close."),
      deadline: entriesDeadline(tournament),
    };
  if (scores && qualifier?.status === "running")
    return {
      headline,
      detail: t("Score the qualifier's entries at your desk."),
      deadline: judgingDeadline(tournament),
      mayScore: true,
    };
  if (!tournament.judges.some(({ id }) => id === userId)) return null;
  return { headline, detail: t("Open each match while it is live to make your pick.") };
}

function clipText(tournament: Tournament, forQualifier: string, forMatches: string): string {
  if (qualifierOf(tournament)) return forQualifier;
  return isOnStageNext(tournament) ? t("It is on stage, so you need no clip.") : forMatches;
}

function outside(tournament: Tournament, userId?: number): Standing | null {
  const { status, admission, entered, size, host, entryFee } = tournament;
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
    detail: clipText(
      tournament,
      t("Entering is sending a clip. You can replace it until entries close."),
      t("Enter now, and send your clip before your first match."),
    ),
    enter: t("Enter tournament"),
  };
}

function byState(tournament: Tournament, userId?: number): Standing | null {
  const entrant = findEntrant(tournament, userId);
  const isTooLate = tournament.status === "seeded" && !entrant?.seed;
  const closed = t(
    "Entries have closed, but the host can still give you the place of someone who drops out.",
  );
  switch (entrant?.state) {
    case "entered":
      return nextStepOf(tournament, entrant);
    case "invited":
      if (isTooLate) return { headline: t("The draw is out"), detail: closed, leave: "decline" };
      if (tournament.entered >= tournament.size) {
        const detail = t("Every place is taken. You can accept if one opens.");
        return { headline: t("You're a reserve"), detail, leave: "decline" };
      }
      return {
        headline: t("You're invited"),
        detail: clipText(
          tournament,
          t("Accept with your clip to take a place."),
          t("Accept to take a place. Your clip can follow."),
        ),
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
      return { headline: t("You're out"), detail: FORFEIT_TEXTS[entrant.expulsion ?? "quit"] };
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

function finished({ standings, entered }: Tournament, userId?: number): Standing | null {
  const place = standings.find((row) => row.userId === userId)?.place;
  if (!place) return null;
  return {
    headline: place === 1 ? t("You're the champion") : t("You came {place}", { place: placeText(place) }),
    detail: t("Out of {entered, plural, one {# entrant} other {# entrants}}. It shows on your profile.", {
      entered,
    }),
  };
}

/** Only whoever entered a crew sends its clips, or leaves with it. */
function inCrew(tournament: Tournament, { user }: Entrant, now: number): Standing | null {
  const standing = standingOf(tournament, user.id, now);
  if (!standing) return null;
  const { headline, match, deadline, maySendClip } = standing;
  if (hasEnded(tournament))
    return { headline, detail: t("As a member of {crew}.", { crew: user.displayName }) };
  const detail = maySendClip
    ? t("@{username} sends your crew's clips.", { username: user.username })
    : standing.detail;
  const clipDue = maySendClip && match?.clipsDueAt && { label: t("Clips are due"), at: match.clipsDueAt };
  return { headline, detail, match, deadline: clipDue || deadline };
}

export function standingOf(tournament: Tournament, userId: number | undefined, now: number): Standing | null {
  const captain = findCaptain(tournament, userId);
  if (captain) return inCrew(tournament, captain, now);
  if (hasEnded(tournament)) return finished(tournament, userId);
  const standing = asJudge(tournament, userId) ?? byState(tournament, userId);
  if (!standing) return null;
  const entries = tournament.status === "open" ? entriesDeadline(tournament) : undefined;
  // The deadline holds though the start waits for the host.
  if (entries && Date.parse(entries.at) <= now)
    return {
      headline: t("Entries have closed"),
      detail: t("Judging begins when the host starts it."),
      leave: standing.leave,
    };
  const deadline = standing.enter ? entries : standing.deadline;
  const maySendClip = standing.maySendClip && !isOnStageNext(tournament, userId);
  return {
    ...standing,
    maySendClip,
    deadline: deadline && Date.parse(deadline.at) > now ? deadline : undefined,
  };
}
