// What someone who has a place does next, and by when.

import type { Entrant, Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { FORMAT_NAMES, isTable } from "../../../../contract/stages.ts";
import { hasNotStarted } from "../../../../contract/tournaments.ts";
import { t, word } from "../../../../contract/words.ts";
import { isolated } from "../../battles/index.ts";
import { findEntrant, isDecided, matchesOf, nextMatchOf, roundOf, seedIn } from "../bracket/matches.ts";
import { currentStageOf, qualifierOf, type StageView } from "../stages/stage-view.ts";
import { placeText } from "../wording.ts";

export interface Deadline {
  label: string;
  at: string;
}

export interface Standing {
  headline: string;
  detail: string;
  deadline?: Deadline;
  /** The label of the button that enters. */
  enter?: string;
  leave?: "decline" | "withdraw" | "forfeit";
  maySendClip?: boolean;
  mayScore?: boolean;
  /** The qualifier is where they went out, so its ranking is what they came for. */
  leadsToRanking?: boolean;
  /** Their match, unless it is over. */
  match?: Match;
}

const deadline = (label: string, at?: string | null) => (at ? { label, at } : undefined);

export const entriesDeadline = (tournament: Tournament) =>
  deadline(t("Entries close"), qualifierOf(tournament)?.entriesCloseAt);

export const judgingDeadline = (tournament: Tournament) =>
  deadline(t("Judging ends"), qualifierOf(tournament)?.judgingEndsAt);

function inQualifier({ tournament, status, advance }: StageView): Standing {
  const cut = advance ? t("The top {advance} go through.", { advance }) : t("The top entry wins.");
  if (status === "waiting")
    return {
      headline: t("You're in"),
      detail: `${t("You can replace your clip until entries close.")} ${cut}`,
      deadline: entriesDeadline(tournament),
      leave: "withdraw",
      maySendClip: true,
    };
  return {
    headline: status === "ranking" ? t("Judging is over") : t("Your entry is being judged"),
    detail: `${t("There is nothing to do but wait. You'll hear when the ranking is out.")} ${cut}`,
    deadline: status === "ranking" ? undefined : judgingDeadline(tournament),
    leave: "forfeit",
  };
}

function outText(tournament: Tournament, userId: number): string {
  const stage = tournament.stages.findLast(({ standings }) => standings.some((row) => row.userId === userId));
  const place = stage?.standings.find((row) => row.userId === userId)?.place;
  if (stage && place && (stage.format === "qualifier" || isTable(stage.format)))
    return t("{stage}: you came {place}, and missed the cut. Your vote still counts in the matches.", {
      stage: word(FORMAT_NAMES[stage.format]),
      place: placeText(place),
    });
  const round = matchesOf(tournament, userId).at(-1)?.name;
  return round
    ? t("{round}: your run ended here. Your vote still counts in the other matches.", { round })
    : t("You missed the cut. Your vote still counts in the matches.");
}

function matchText(tournament: Tournament, match: Match, userId: number): string {
  const rival = findEntrant(
    tournament,
    match.userIds.find((id) => id !== userId),
  );
  const against = rival
    ? t("You meet {name}.", { name: isolated(rival.user.displayName) })
    : t("Your opponent isn't known yet.");
  if (match.seedDecidesAt) return `${against} ${t("Nobody voted, so the match waits for an organiser.")}`;
  if (match.heldUntil)
    return `${against} ${t("The result is on hold while a moderator checks some votes. That is no mark against either of you, and there is nothing you need to do.")}`;
  if (match.onStage && !match.votingEndsAt && match.battleStatus !== "review")
    return `${against} ${match.battleStatus === "live" ? t("Voting is closed. The result is being revealed.") : t("It is on stage, so you need no clip.")}`;
  if (match.battleStatus === "live" && !match.votingEndsAt)
    return `${against} ${t("Voting is closed. The votes are being counted.")}`;
  if (match.battleStatus)
    return `${against} ${match.battleStatus === "review" ? t("The result is in review.") : t("Voting is on.")}`;
  return match.part === "lower" ? `${against} ${t("Another loss puts you out.")}` : against;
}

function matchDeadline(tournament: Tournament, match: Match): Deadline | undefined {
  if (match.seedDecidesAt) return deadline(t("The seed decides"), match.seedDecidesAt);
  if (match.heldUntil) return deadline(t("The hold ends by"), match.heldUntil);
  if (match.battleId) return deadline(t("Voting ends"), match.votingEndsAt);
  return deadline(t("The round starts"), roundOf(tournament, match)?.startsAt);
}

function mayPlayAfter(stage: StageView, match: Match, userId: number): boolean {
  if (!stage.isLast) return true;
  if (stage.format === "groups")
    return matchesOf(stage, userId).some((each) => each !== match && !isDecided(each));
  return match.round < stage.rounds.length;
}

/** Whether what they play next is in person, so that a clip would be of no use. */
export function isOnStageNext(tournament: Tournament, userId = 0): boolean {
  const match = nextMatchOf(tournament, userId);
  if (match && (match.onStage || !match.battleId)) return match.onStage;
  const stage = currentStageOf(tournament);
  if (!stage) return false;
  const played = (match ?? matchesOf(stage, userId).at(-1))?.round ?? 0;
  return Boolean((stage.rounds[played] ?? tournament.stages[stage.index + 1]?.rounds[0])?.onStage);
}

/** They have no match to play, and wait for the others'. */
function betweenMatches(stage: StageView, userId: number): Standing {
  const row = stage.standings.find((each) => each.userId === userId);
  const place = placeText(row?.groupPlace ?? row?.place ?? 1);
  const nextRound = stage.format === "swiss" ? stage.rounds[stage.matches.at(-1)?.round ?? 0] : undefined;
  const nextStage = stage.tournament.stages[stage.index + 1];
  const waiting = nextRound
    ? t("Your next opponent is drawn when this round ends.")
    : t("You have played all your matches in this stage. It ends when the others have.");
  return {
    headline: isTable(stage.format) ? t("{place} in the table", { place }) : t("Your matches are played"),
    detail: waiting,
    deadline: nextRound
      ? deadline(nextRound.name, nextRound.startsAt)
      : deadline(t("The next stage starts"), nextStage?.rounds[0]?.startsAt),
    maySendClip: Boolean(nextRound ?? nextStage),
  };
}

export function nextStepOf(tournament: Tournament, { user, isOut }: Entrant): Standing | null {
  const stage = currentStageOf(tournament);
  if (!stage) return null;
  if (isOut) {
    const leadsToRanking = Boolean(qualifierOf(tournament)) && matchesOf(tournament, user.id).length === 0;
    return { headline: t("You're out"), detail: outText(tournament, user.id), leadsToRanking };
  }
  if (stage.format === "qualifier") return inQualifier(stage);
  const leave = hasNotStarted(tournament.status) ? "withdraw" : "forfeit";
  if (stage.matches.length === 0) {
    const [first] = stage.rounds;
    return {
      headline: t("You're in"),
      detail: t("The host makes the draw when entries close."),
      deadline: first && deadline(first.name, first.startsAt),
      leave,
      maySendClip: true,
    };
  }
  const match = nextMatchOf(tournament, user.id);
  if (!match) return { ...betweenMatches(stage, user.id), leave };
  return {
    headline: t("{round} · seed {seed}", { round: match.name, seed: seedIn(tournament, match, user.id) }),
    detail: matchText(tournament, match, user.id),
    deadline: matchDeadline(tournament, match),
    leave,
    maySendClip: !match.battleId || mayPlayAfter(stage, match, user.id),
    match,
  };
}
