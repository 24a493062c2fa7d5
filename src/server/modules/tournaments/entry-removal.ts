// What a moderator's removal of someone's entry does to their place.
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { partiesTo } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { dismiss } from "./places.ts";
import { findMember, isQualifier, type TournamentState, updateEntrants } from "./state.ts";

interface Entry {
  tournamentId: number;
  userId: number;
}

const isUnranked = ({ status, stage }: TournamentState) => status === "running" && isQualifier(stage);

/** Before the start it costs the place, with a refund, and until the ranking it disqualifies. Says whether it did that. */
export function removeEntry(platform: Platform, db: Db, { tournamentId, userId }: Entry, moderator: Viewer) {
  return changeTournament(platform, db, tournamentId, async (tx, tournament) => {
    const member = findMember(tournament, userId);
    const isEarly = hasNotStarted(tournament.status);
    const disqualifies = isUnranked(tournament) && member?.state === "entered";
    if (
      (isEarly || disqualifies) &&
      moderator.role !== "admin" &&
      partiesTo(tournament).includes(moderator.id)
    )
      throw forbidden(
        "involved",
        msg("You are in a tournament with this person, so it is for another moderator."),
      );
    if (isEarly) await dismiss(platform, tx, tournament, member ? [member] : []);
    else
      await updateEntrants(tx, tournamentId, [userId], {
        isEntryRemoved: true,
        ...(disqualifies && { state: "forfeited", expulsion: "disqualified" }),
      });
    return disqualifies;
  });
}

/** Before the start they may enter again. Later they are back in the running, if judging is still open. */
export function restoreEntry(
  platform: Platform,
  db: Db,
  { tournamentId, userId }: Entry,
  wasDisqualified: boolean,
) {
  return changeTournament(platform, db, tournamentId, async (tx, tournament) => {
    await updateEntrants(tx, tournamentId, [userId], { isEntryRemoved: false });
    const member = findMember(tournament, userId);
    if (hasNotStarted(tournament.status) && member?.state === "removed")
      await updateEntrants(tx, tournamentId, [userId], { state: "left" });
    if (wasDisqualified && member?.qualifierMediaId && isUnranked(tournament) && !tournament.stage.closedAt)
      await updateEntrants(tx, tournamentId, [userId], { state: "entered", expulsion: null });
  });
}
