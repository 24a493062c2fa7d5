import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { AuditAction } from "../../platform/audit-phrases.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertNotEnded, mayOrganise } from "./guards.ts";
import { changeTournament, moveMatch, openMatches } from "./life-cycle.ts";
import type { OpenMatch } from "./matches.ts";
import { notifyAudience } from "./news.ts";
import { bySeed } from "./rules/match.ts";
import { updateEntrant } from "./state.ts";

/** A match is named by its battle, so that a repeated request can't reach the match's next playing. */
interface Target {
  id: number;
  battleId: number;
}

function settle(
  platform: Platform,
  { id, battleId }: Target,
  viewer: Viewer,
  loggedAs: AuditAction,
  carryOut: (tx: Db, open: OpenMatch) => Promise<void>,
): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    if (!mayOrganise(tournament, viewer)) {
      throw forbidden(
        "not_host",
        msg("Only the host, or a moderator who isn't in this tournament, can do that."),
      );
    }
    assertNotEnded(tournament);
    const open = (await openMatches(tx, tournament)).find(({ match }) => match.battleId === battleId);
    if (!open?.match.seedDecidesAt)
      throw conflict("not_waiting", msg("That match isn't waiting for an organiser."));
    await carryOut(tx, open);
    if (viewer.id === tournament.hostId) return;
    await recordStaffAction(tx, { actorId: viewer.id, action: loggedAs, subject: `battle:${battleId}` });
  });
}

export function reopenMatch(platform: Platform, target: Target, viewer: Viewer): Promise<void> {
  return settle(platform, target, viewer, "match_reopened", async (tx, open) => {
    const { tournament, match, sides } = open;
    // A clip that nobody judged is still fresh.
    for (const { userId, playedMediaIds } of sides) {
      await updateEntrant(tx, tournament.id, userId, { playedMediaIds: playedMediaIds.slice(0, -1) });
    }
    await moveMatch(platform, tx, open, { kind: "replay" });
    const stage = { round: match.round, rounds: tournament.rounds };
    const named = sides.map(({ userId }) => userId);
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "match_reopened", ...stage, source: `reopened:${target.battleId}` },
      { named },
    );
  });
}

export function advanceHigherSeed(platform: Platform, target: Target, viewer: Viewer): Promise<void> {
  return settle(platform, target, viewer, "seed_advanced", (tx, open) =>
    moveMatch(platform, tx, open, bySeed(open.sides)),
  );
}
