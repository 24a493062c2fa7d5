// Gives and takes places before the start.
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { dropGrant } from "../media/index.ts";
import { notifyAudience } from "./news.ts";
import { qualifierUse } from "./sealing.ts";
import { returnFees } from "./stakes.ts";
import { clipUse, type Member, type TournamentState, updateEntrants } from "./state.ts";

export const NO_CREW = { crewName: null, crewIds: [], crewKey: null };

export const notifyOfLostCrew = (platform: Platform, tx: Db, tournament: TournamentState, named: number[]) =>
  notifyAudience(platform, tx, tournament, { event: "crew_lost", isAnew: true }, { named });

export const hasGone = ({ state }: Member) => state === "left" || state === "removed";

export async function setState(
  tx: Db,
  tournamentId: number,
  userIds: number[],
  state: "invited" | "applied" | "entered",
) {
  if (userIds.length === 0) return;
  await tx
    .insertInto("tournamentEntrants")
    .values(userIds.map((userId) => ({ tournamentId, userId, state })))
    .onConflict((listed) => listed.columns(["tournamentId", "userId"]).doUpdateSet({ state }))
    .execute();
}

/** Takes people out before the start, with a refund. A seed stays theirs until it is handed on. */
export async function unseat(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  userIds: number[],
  state: "left" | "removed",
) {
  await returnFees(platform, tx, tournament, userIds);
  await updateEntrants(tx, tournament.id, userIds, {
    state,
    mediaId: null,
    qualifierMediaId: null,
    isCheckedIn: false,
    ...NO_CREW,
  });
  await dropGrant(
    tx,
    ...userIds.flatMap((userId) => [clipUse(tournament.id, userId), qualifierUse(tournament.id, userId)]),
  );
}

/** Claim links name people who may never have joined, so they go once they are of no use. */
export async function dropClaims(tx: Db, tournamentId: number): Promise<void> {
  await tx.deleteFrom("tournamentClaims").where("tournamentId", "=", tournamentId).execute();
}

export async function dismiss(platform: Platform, tx: Db, tournament: TournamentState, members: Member[]) {
  const present = members.filter((member) => !hasGone(member));
  await unseat(
    platform,
    tx,
    tournament,
    present.map(({ userId }) => userId),
    "removed",
  );
  const idsOf = (wasInvited: boolean) =>
    present.filter(({ state }) => (state === "invited") === wasInvited).map(({ userId }) => userId);
  const { hostId } = tournament;
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "place_lost", isAnew: true },
    { named: idsOf(false), except: hostId },
  );
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "invitation_ended", actorId: hostId, isAnew: true },
    { named: idsOf(true) },
  );
}
