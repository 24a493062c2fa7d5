// The two ends of a qualifier that are the tournament's. Judging and ranking are the `qualifiers` module's.

import type { Standing } from "../../../contract/api/tournament-stages.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertNotEnded } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { logAct } from "./log.ts";
import { changeAsOrganiserOrReferee } from "./organising.ts";
import { countUnjudged } from "./qualifier-judging.ts";
import { closeStage, endJudging } from "./stages.ts";
import { isOrganiser, isQualifier } from "./state.ts";

/** Asking again is no fault. */
export function closeQualifier(platform: Platform, id: number, viewer: Viewer): Promise<void> {
  return changeAsOrganiserOrReferee(platform, id, viewer, async (tx, tournament) => {
    const [first] = tournament.stages;
    if (!first || !isQualifier(first))
      throw conflict("no_qualifier", msg("This tournament has no qualifier."));
    if (first.closedAt) return;
    assertNotEnded(tournament);
    if (tournament.status !== "running")
      throw conflict("not_judging", msg("Judging hasn't begun. Close entries by starting the tournament."));
    const count = await countUnjudged(tx, tournament);
    if (count > 0)
      throw conflict(
        "entries_unjudged",
        msg(
          "{count, plural, one {# entry has} other {# entries have}} yet to be judged, so judging can't close.",
          { count },
        ),
      );
    await logAct(platform, tx, id, { actorId: viewer.id, act: { kind: "judging_ended" } });
    await endJudging(platform, tx, tournament);
    if (!isOrganiser(tournament, viewer.id))
      await recordStaffAction(tx, {
        actorId: viewer.id,
        action: "qualifier_closed",
        subject: `tournament:${id}`,
      });
  });
}

/** Takes a closed qualifier's ranking, best first with no shared place, and moves on. Safe to repeat. */
export function rankQualifier(platform: Platform, db: Db, id: number, ranking: Standing[]): Promise<void> {
  return changeTournament(platform, db, id, async (tx, tournament) => {
    const { stage, endedAt } = tournament;
    if (!endedAt && isQualifier(stage) && stage.closedAt) await closeStage(platform, tx, tournament, ranking);
  });
}
