import { hasRole } from "../../../contract/accounts.ts";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, isTrue } from "../../platform/database/index.ts";
import { conflict, forbidden, type Refusal } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { hasVoted } from "../battles/index.ts";
import { hasCredits } from "./stakes.ts";
import {
  allMatches,
  isOrganiser,
  isPlaying,
  isQualifier,
  type Match,
  organiserIds,
  type TournamentState,
} from "./state.ts";

export function assertOrganiser(tournament: TournamentState, userId: number): void {
  if (!isOrganiser(tournament, userId))
    throw forbidden("not_host", msg("Only the tournament's host and co-hosts can do that."));
}

export function assertNotEnded({ endedAt }: TournamentState): void {
  if (endedAt) throw conflict("already_ended", msg("This tournament has ended."));
}

export function assertNotStarted(tournament: TournamentState): void {
  assertNotEnded(tournament);
  if (!hasNotStarted(tournament.status))
    throw conflict("already_started", msg("This tournament has started."));
}

export const entriesClosed = () =>
  conflict("entries_closed", msg("The seeds are published, so entries are closed."));

export function assertHasPlace({ members, size }: TournamentState): void {
  if (members.filter(isPlaying).length >= size)
    throw conflict("tournament_full", msg("All {size} places are taken.", { size }));
}

export function assertListHasRoom({ members, size }: TournamentState, newcomers: number): void {
  const people = size + TOURNAMENT_LIMITS.waiting;
  if (members.length + newcomers <= people) return;
  throw conflict(
    "too_many_people",
    msg(
      "A tournament lists at most {people, plural, one {# person} other {# people}}, with invitations and requests.",
      {
        people,
      },
    ),
  );
}

export const hasBegun = (tournament: TournamentState) =>
  allMatches(tournament).some(({ hasOpened }) => hasOpened) ||
  tournament.stages.some((stage) => isQualifier(stage) && stage.closedAt);

/** Those who have a part in a tournament, and so in each of its matches. Being named to a role gives none. */
export const partiesTo = (tournament: TournamentState) => [
  ...organiserIds(tournament),
  ...tournament.partyIds,
  ...tournament.members.filter(isPlaying).flatMap(({ userId, crewIds }) => [userId, ...crewIds]),
];

export const isReferee = (tournament: TournamentState, viewer: Viewer) =>
  hasRole(viewer.role, "moderator") && !partiesTo(tournament).includes(viewer.id);

export function mayOrganise(tournament: TournamentState, viewer: Viewer | null): boolean {
  return viewer !== null && (isOrganiser(tournament, viewer.id) || isReferee(tournament, viewer));
}

export function assertMayOrganise(tournament: TournamentState, viewer: Viewer): void {
  if (!mayOrganise(tournament, viewer))
    throw forbidden(
      "not_host",
      msg("Only the host, or a moderator who isn't in this tournament, can do that."),
    );
}

/** The host may until the first match begins. After that it takes a moderator who has no part in it. */
export function mayCancel(tournament: TournamentState, viewer: Viewer | null): boolean {
  if (!viewer || tournament.endedAt) return false;
  return viewer.id === tournament.hostId ? !hasBegun(tournament) : isReferee(tournament, viewer);
}

/** A suspension can cost an entrant their match, so it isn't for a moderator who has a part in that tournament. */
export async function assertMaySuspend(db: Db, moderator: Viewer, userId: number): Promise<void> {
  if (moderator.role === "admin") return;
  const shared = await db
    .selectFrom("tournamentEntrants")
    .innerJoin("tournaments", "tournaments.id", "tournamentEntrants.tournamentId")
    .innerJoin("tournamentParties", "tournamentParties.tournamentId", "tournaments.id")
    .select("tournaments.id")
    .where("tournamentEntrants.userId", "=", userId)
    .where("tournamentParties.userId", "=", moderator.id)
    .where((eb) => eb.and({ state: "entered", status: "running" }))
    .executeTakeFirst();
  if (shared)
    throw forbidden(
      "involved",
      msg("You are in a tournament with this person, so it is for another moderator."),
    );
}

/** Whether anyone but the host has entered or asked to. */
export const areTermsFrozen = ({ members, hostId, status }: TournamentState) =>
  status !== "open" ||
  members.some((member) => member.userId !== hostId && (isPlaying(member) || member.state === "applied"));

/** Why its organisers may not decide who goes on, if they may not. */
export function barToRulingByHand(tournament: TournamentState): Refusal | undefined {
  if (hasCredits(tournament))
    return forbidden(
      "credits_at_stake",
      msg("Credits are at stake, so only votes, judges and moderators decide this tournament."),
    );
  if (tournament.members.some((member) => isPlaying(member) && isOrganiser(tournament, member.userId)))
    return forbidden(
      "involved",
      msg("An organiser competes, so only votes, judges and moderators decide this tournament."),
    );
}

export function assertMayRuleByHand(tournament: TournamentState): void {
  const bar = barToRulingByHand(tournament);
  if (bar) throw bar;
}

/** A co-host may have voted before they took up the role. That vote stands, so it is their only say in the match. */
export async function assertHasNoVoteIn(db: Db, matches: Match[], userId: number): Promise<void> {
  for (const { battleId } of matches)
    if (battleId && (await isTrue(db, hasVoted(battleId, userId))))
      throw forbidden("involved", msg("You voted in this match, so it is for another organiser."));
}

export function assertNotPaused({ pausedAt }: TournamentState): void {
  if (pausedAt) throw conflict("paused", msg("The tournament is paused. Resume it first."));
}
