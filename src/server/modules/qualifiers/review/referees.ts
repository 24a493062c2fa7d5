// Who may rule on a qualifier's picks.
import { sql } from "kysely";
import { hasRole } from "../../../../contract/accounts.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { refereesWhere } from "../../battles/index.ts";
import type { TournamentState } from "../../tournaments/index.ts";

/** For a query on `tournaments`. The same people as for each of its matches. */
export const referees = () =>
  refereesWhere(
    (userId) => sql<boolean>`exists (
      select from tournament_parties own where own.tournament_id = tournaments.id and own.user_id = ${userId}
    )`,
  );

export async function findReferees(db: Db, { id }: TournamentState): Promise<number[]> {
  const tournament = db.selectFrom("tournaments").select(referees().as("ids")).where("id", "=", id);
  return (await tournament.executeTakeFirstOrThrow()).ids;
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
