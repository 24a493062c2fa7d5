// How the host fills the field: invitations, requests and replacements.

import { sql } from "kysely";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { isBlocked } from "../social/index.ts";
import { forfeit } from "./entries.ts";
import {
  assertHasNoVoteIn,
  assertHasPlace,
  assertListHasRoom,
  assertMayRuleByHand,
  assertNotEnded,
  assertNotStarted,
  assertOrganiser,
  entriesClosed,
} from "./guards.ts";
import { logAct } from "./log.ts";
import { notifyAudience } from "./news.ts";
import { changeAsOrganiser } from "./organising.ts";
import { dismiss, setState } from "./places.ts";
import { allJudgeIds, findMember, type Member, type TournamentState, updateEntrants } from "./state.ts";

/** Ids by username in lower case. To a host, someone who is blocked or suspended looks like nobody. */
export async function findInvitees(db: Db, tournament: TournamentState, usernames: string[]) {
  const username = sql<string>`lower(username)`;
  const people = await db
    .selectFrom("users")
    .select(["id", username.as("username")])
    .where(username, "=", anyOf([...new Set(usernames)]))
    .where("suspendedAt", "is", null)
    .where("deletedAt", "is", null)
    .where((eb) => eb.not(isBlocked(tournament.hostId, sql.ref("users.id"))))
    .execute();
  return new Map(people.map((person) => [person.username, person.id]));
}

export async function invite(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  userIds: number[],
  seed?: number,
) {
  assertListHasRoom(tournament, userIds.filter((userId) => !findMember(tournament, userId)).length);
  await setState(tx, tournament.id, userIds, "invited");
  const offer = seed ? ({ event: "seed_offered", seed } as const) : ({ event: "place_offered" } as const);
  await notifyAudience(
    platform,
    tx,
    tournament,
    { ...offer, actorId: tournament.hostId, isAnew: true },
    { named: userIds },
  );
}

export function assertMayInvite(tournament: TournamentState, hostId: number): void {
  assertOrganiser(tournament, hostId);
  assertNotStarted(tournament);
  if (tournament.status === "seeded") throw entriesClosed();
}

interface Target {
  id: number;
  userId: number;
}
type MemberChange = (tx: Db, tournament: TournamentState, member: Member) => Promise<void>;

function changeMember(platform: Platform, { id, userId }: Target, hostId: number, change: MemberChange) {
  return changeAsOrganiser(platform, platform.db, id, hostId, async (tx, tournament) => {
    assertNotStarted(tournament);
    const member = findMember(tournament, userId);
    if (!member) throw notFound(msg("That entrant doesn't exist."));
    await change(tx, tournament, member);
  });
}

export async function accept(platform: Platform, tx: Db, tournament: TournamentState, userId: number) {
  await setState(tx, tournament.id, [userId], "entered");
  // They had no place to check in for.
  if (tournament.isCheckingIn) await updateEntrants(tx, tournament.id, [userId], { isCheckedIn: true });
  await notifyAudience(platform, tx, tournament, { event: "place_given", isAnew: true }, { named: [userId] });
}

export function approveEntrant(platform: Platform, target: Target, hostId: number) {
  return changeMember(platform, target, hostId, async (tx, tournament, { state, userId }) => {
    if (state !== "applied") throw conflict("no_request", msg("That person has no request waiting."));
    if (tournament.status === "seeded") throw entriesClosed();
    assertHasPlace(tournament);
    await accept(platform, tx, tournament, userId);
  });
}

/** After the start it is a forfeit, which decides matches, so it takes what a result by hand takes. */
export function removeEntrant(platform: Platform, { id, userId }: Target, actorId: number, reason?: string) {
  return changeAsOrganiser(platform, platform.db, id, actorId, async (tx, tournament) => {
    const member = findMember(tournament, userId);
    if (!member) throw notFound(msg("That entrant doesn't exist."));
    if (hasNotStarted(tournament.status)) return dismiss(platform, tx, tournament, [member]);
    if (member.state !== "entered") return;
    assertNotEnded(tournament);
    assertMayRuleByHand(tournament);
    const undecided = tournament.stage.matches.filter(
      ({ sides, decision }) => !decision && sides.includes(userId),
    );
    await assertHasNoVoteIn(tx, undecided, actorId);
    if (!reason)
      throw conflict("already_started", msg("This tournament has started, so give a public reason.")).about(
        "reason",
      );
    await logAct(platform, tx, id, { actorId, act: { kind: "entrant_removed", userIds: [userId] }, reason });
    await forfeit(platform, tx, tournament, userId, "removed");
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "entrant_removed", isAnew: true },
      { named: [userId] },
    );
  });
}

/** The newcomer takes over the seed, so nobody else's draw changes. Unless they had asked to enter, they must accept. */
export function replaceEntrant(platform: Platform, target: Target, hostId: number, typedName: string) {
  return changeMember(platform, target, hostId, async (tx, tournament, leaver) => {
    if (!leaver.seed) throw conflict("not_seeded", msg("That person has no seed to hand on."));
    const username = typedName.replace(/^@/, "").toLowerCase();
    const userId = (await findInvitees(tx, tournament, [username])).get(username);
    if (!userId)
      throw badInput(
        "unknown_user",
        msg("There is nobody to invite with the username {typedName}.", { typedName }),
      ).about("username");
    const newcomer = findMember(tournament, userId);
    if (newcomer?.seed || allJudgeIds(tournament).includes(userId)) {
      throw conflict("already_listed", msg("That person already has a seed, or is a judge.")).about(
        "username",
      );
    }

    await dismiss(platform, tx, tournament, [leaver]);
    await updateEntrants(tx, tournament.id, [leaver.userId], { seed: null });
    if (newcomer?.state === "applied") await accept(platform, tx, tournament, userId);
    else await invite(platform, tx, tournament, [userId], leaver.seed);
    await updateEntrants(tx, tournament.id, [userId], { seed: leaver.seed });
  });
}
