import { msg } from "../../../../contract/words.ts";
import { conflict, forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { takeUpRole } from "../cohosts.ts";
import { assertNotStarted, assertOrganiser } from "../guards.ts";
import { changeTournament } from "../life-cycle.ts";
import { notifyAudience } from "../news.ts";
import { changeAsOrganiser } from "../organising.ts";
import { findMember, isAbsent, isQualifier, updateEntrants } from "../state.ts";

export function setCheckIn(platform: Platform, id: number, organiserId: number, isCheckingIn: boolean) {
  return changeAsOrganiser(platform, platform.db, id, organiserId, async (tx, tournament) => {
    assertNotStarted(tournament);
    if (isCheckingIn === tournament.isCheckingIn) return;
    if (isCheckingIn && isQualifier(tournament.stage))
      throw conflict("has_qualifier", msg("Entering a qualifier is sending a clip, so it has no check-in."));
    await tx.updateTable("tournaments").set({ isCheckingIn }).where("id", "=", id).execute();
    const named = tournament.members
      .filter((member) => isAbsent({ isCheckingIn }, member))
      .map(({ userId }) => userId);
    await notifyAudience(platform, tx, tournament, { event: "check_in_opened", isAnew: true }, { named });
  });
}

export function checkIn(platform: Platform, { id, userId }: { id: number; userId: number }, actorId: number) {
  return changeTournament(platform, platform.db, id, async (tx, before) => {
    const tournament = actorId === userId ? before : await takeUpRole(platform, tx, before, actorId);
    if (actorId !== userId) assertOrganiser(tournament, actorId);
    if (findMember(tournament, userId)?.state !== "entered")
      throw forbidden("not_entrant", msg("Only someone who has a place can check in."));
    assertNotStarted(tournament);
    if (!tournament.isCheckingIn) throw conflict("not_checking_in", msg("Check-in isn't open."));
    await updateEntrants(tx, id, [userId], { isCheckedIn: true });
  });
}
