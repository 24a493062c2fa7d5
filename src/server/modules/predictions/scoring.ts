import { sql } from "kysely";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { pointsFor, TOPS } from "../../../contract/predictions.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { reachedIn } from "./reached.ts";

/** Counts every prediction's points again, if anyone has got further since the last count. */
export async function updatePoints(db: Db, tournament: Tournament): Promise<void> {
  const { id: tournamentId, stages } = tournament;
  const reached = JSON.stringify(reachedIn(tournament));
  const last = await db
    .selectFrom("predictionScorings")
    .select("reached")
    .where("tournamentId", "=", tournamentId)
    .executeTakeFirst();
  if (reached === (last?.reached ?? "[]")) return;

  // A top that holds the whole field takes no foresight.
  const tops = TOPS.filter((top) => top < (stages.at(-1)?.size ?? 0));
  await transact(db, async (tx) => {
    // Of a crowd that reads a new result at once, one counts and the rest wait here.
    const isFirst = await tx
      .insertInto("predictionScorings")
      .values({ tournamentId, reached })
      .onConflict((existing) =>
        existing
          .column("tournamentId")
          .doUpdateSet({ reached })
          .where("predictionScorings.reached", "<>", reached),
      )
      .returning("tournamentId")
      .executeTakeFirst();
    if (!isFirst) return;
    await sql`
      with earned as materialized (
        select "userId", tier.top, tier.points
        from jsonb_to_recordset(${reached}::jsonb) as reach ("userId" int, top int)
        join unnest(${tops}::int[], ${tops.map(pointsFor)}::int[]) as tier (top, points) on tier.top >= reach.top
      )
      update predictions set points = (
        select coalesce(sum(earned.points), 0)
        from jsonb_to_recordset(picks) as pick ("userId" int, top int)
        join earned on earned."userId" = pick."userId" and earned.top >= pick.top
      ) where tournament_id = ${tournamentId}`.execute(tx);
  });
}
