import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { viewBattle } from "../battles/index.ts";
import { assertNotEnded } from "./guards.ts";
import { aboutMatch, logAct } from "./log.ts";
import { openMatches, takeStep } from "./matches.ts";
import { notifyAudience } from "./news.ts";
import { changeAsOrganiserOrReferee } from "./organising.ts";
import { bySeed } from "./rules/match.ts";
import { isOrganiser, type OpenMatch } from "./state.ts";

/** A match is named by its battle, so that a repeated request can't reach the match's next playing. */
interface Target {
  id: number;
  battleId: number;
}

function settle(
  platform: Platform,
  { id, battleId }: Target,
  viewer: Viewer,
  loggedAs: "match_reopened" | "seed_advanced",
  carryOut: (tx: Db, open: OpenMatch) => Promise<unknown>,
): Promise<void> {
  return changeAsOrganiserOrReferee(platform, id, viewer, async (tx, tournament) => {
    assertNotEnded(tournament);
    const open = (await openMatches(platform, tx, tournament)).find(
      ({ match }) => match.battleId === battleId,
    );
    if (!open?.match.seedDecidesAt)
      throw conflict("not_waiting", msg("That match isn't waiting for an organiser."));
    await logAct(platform, tx, id, {
      actorId: viewer.id,
      act: { kind: loggedAs, ...aboutMatch(open.match) },
    });
    await carryOut(tx, { ...open, battle: await viewBattle(tx, battleId, null) });
    if (isOrganiser(tournament, viewer.id)) return;
    await recordStaffAction(tx, { actorId: viewer.id, action: loggedAs, subject: `battle:${battleId}` });
  });
}

export function reopenMatch(platform: Platform, target: Target, viewer: Viewer): Promise<void> {
  return settle(platform, target, viewer, "match_reopened", async (tx, open) => {
    const { tournament, label, sides } = open;
    await takeStep(platform, tx, open, { kind: "replay" });
    const named = sides.map(({ userId }) => userId);
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "match_reopened", ...label, source: `reopened:${target.battleId}` },
      { named },
    );
  });
}

export function advanceHigherSeed(platform: Platform, target: Target, viewer: Viewer): Promise<void> {
  return settle(platform, target, viewer, "seed_advanced", (tx, open) =>
    takeStep(platform, tx, open, bySeed(open.sides)),
  );
}
