// What a moderator may do about a qualifier's picks. Each act goes into the tournament's public log and the staff's.
import { sql } from "kysely";
import type { PickRuling } from "../../../../contract/acts.ts";
import { msg } from "../../../../contract/words.ts";
import { recordStaffAction } from "../../../platform/audit.ts";
import type { Db } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import {
  changeTournament,
  logAct,
  notifyAudience,
  partiesTo,
  type TournamentState,
} from "../../tournaments/index.ts";
import { assertByCrowd, isJudging } from "../field.ts";
import { assertMayRuleOnPicks } from "./referees.ts";
import { endHold, heldUntilOf } from "./screening.ts";

/** At any other time the ranking is published, or is being made from the picks as they stand. */
export const arePicksOpenToRulings = async (db: Db, tournament: TournamentState) =>
  isJudging(tournament) || (await heldUntilOf(db, tournament)) !== null;

function rule(
  platform: Platform,
  id: number,
  viewer: Viewer,
  { kind, reason }: { kind: PickRuling; reason: string },
  carryOut: (tx: Db, tournament: TournamentState) => Promise<void>,
): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    assertByCrowd(tournament);
    await assertMayRuleOnPicks(tx, tournament, viewer);
    await carryOut(tx, tournament);

    const [actorId, isInvolved] = [viewer.id, partiesTo(tournament).includes(viewer.id)];
    await logAct(platform, tx, id, { actorId, act: { kind, isInvolved }, reason });
    await recordStaffAction(tx, { actorId, action: kind, subject: `tournament:${id}`, detail: reason });
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "picks_ruled", isAnew: true },
      { except: actorId },
    );
  });
}

/** `takeVoters` says whose, and runs under the tournament's lock. */
export function ruleOnPicks(
  platform: Platform,
  tournamentId: number,
  viewer: Viewer,
  { action, group, reason }: { action: "void" | "restore"; group: string; reason: string },
  takeVoters: (tx: Db) => Promise<number[]>,
): Promise<void> {
  const kind = action === "void" ? "picks_voided" : "picks_restored";
  return rule(platform, tournamentId, viewer, { kind, reason }, async (tx, tournament) => {
    if (!(await arePicksOpenToRulings(tx, tournament)))
      throw conflict(
        "picks_final",
        msg("Picks can be voided or counted again only while judging is open or the ranking is held."),
      );
    const voterIds = await takeVoters(tx);
    if (action === "void")
      await sql`
        insert into qualifier_voids (tournament_id, voter_id, group_key, reason)
        select ${tournamentId}, unnest(${voterIds}::int[]), ${group}, ${reason}`.execute(tx);
    else
      await tx
        .deleteFrom("qualifierVoids")
        .where((eb) => eb.and({ tournamentId, groupKey: group }))
        .execute();
  });
}

export function releaseRanking(
  platform: Platform,
  id: number,
  viewer: Viewer,
  reason: string,
): Promise<void> {
  return rule(platform, id, viewer, { kind: "ranking_released", reason }, async (tx, tournament) => {
    if (!(await heldUntilOf(tx, tournament)))
      throw conflict("not_held", msg("This ranking isn't waiting for a moderator."));
    await endHold(tx, id);
  });
}
