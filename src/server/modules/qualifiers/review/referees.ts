// Who may rule on a qualifier's picks.
import { sql } from "kysely";
import { hasRole } from "../../../../contract/accounts.ts";
import { msg } from "../../../../contract/words.ts";
import { anyOf, type Db } from "../../../platform/database/index.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { refereesWhere } from "../../battles/index.ts";
import { partiesTo, type TournamentState } from "../../tournaments/index.ts";

export async function findReferees(db: Db, tournament: TournamentState): Promise<number[]> {
  const referees = refereesWhere((userId) => sql<boolean>`${userId} = ${anyOf(partiesTo(tournament))}`);
  return (await db.selectNoFrom(referees.as("ids")).executeTakeFirstOrThrow()).ids;
}

export async function mayRule(db: Db, tournament: TournamentState, viewer: Viewer | null): Promise<boolean> {
  if (!viewer || !hasRole(viewer.role, "moderator")) return false;
  return (await findReferees(db, tournament)).includes(viewer.id);
}

export async function assertMayRuleOnPicks(
  db: Db,
  tournament: TournamentState,
  viewer: Viewer,
): Promise<void> {
  if (await mayRule(db, tournament, viewer)) return;
  throw forbidden("involved", msg("You have a part in this tournament, so it is for another moderator."));
}
