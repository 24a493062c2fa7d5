// How a tournament's matches differ from battles that their hosts run.
import { sql } from "kysely";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import { defineBattleManager } from "../battles/index.ts";

export const matchManager = defineBattleManager({
  name: "tournament",
  // Otherwise an entrant could block their way through a bracket. The tournament has checked its panel.
  appliesBlocks: false,
  // The tournament sends its own notifications.
  notifiesOfLineUp: false,
  freesSeats: false,
  carriesForward: true,
  refuseHost: () => conflict("tournament_match", msg("This is a match, which its tournament runs.")),
  involves: (userId) => sql`exists (
    select from tournament_parties own where own.tournament_id = battles.tournament_id and own.user_id = ${userId}
  )`,
  async recordJudge(tx, { tournamentId }, userId) {
    if (tournamentId) await declareParties(tx, tournamentId, [userId]);
  },
  teammates: (userId) => sql`(
    select crew_ids from tournament_entrants own where own.tournament_id = battles.tournament_id and own.user_id = ${userId}
  )`,
  contestEndedAt: sql`(select ended_at from tournaments where tournaments.id = battles.tournament_id)`,
});

/**
 * Each of them is then involved in all of its matches, for good: entrants and the host from the start, a co-host from taking
 * up the role, and a judge from judging or seeing a sealed clip.
 */
export async function declareParties(tx: Db, tournamentId: number, userIds: number[]): Promise<void> {
  await sql`
    insert into tournament_parties (tournament_id, user_id)
    select ${tournamentId}, unnest(${userIds}::integer[])
    on conflict do nothing`.execute(tx);
}
