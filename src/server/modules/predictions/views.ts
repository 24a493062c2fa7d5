// The only way that a prediction leaves the server. Until the bracket starts, it shows to its owner alone.
import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Prediction, PredictionGame } from "../../../contract/api/predictions.ts";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { predictionPhase } from "../../../contract/predictions.ts";
import { asc, type Db, desc, readPage } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { maySee } from "../social/index.ts";
import { bracketLines, loadEntrants, seedsAsOfNow, viewTournament } from "../tournaments/index.ts";
import { reachedIn } from "./reached.ts";
import { updatePoints } from "./scoring.ts";

const predictionsIn = (db: Db, tournamentId: number) =>
  db
    .selectFrom("predictions")
    .select(["predictions.id", "predictions.userId", "picks", "points"])
    .where("tournamentId", "=", tournamentId);

const isInGoodStanding = sql<boolean>`not exists (
  select from users where users.id = predictions.user_id and suspended_at is not null
)`;

/** How many have each score. A suspended account takes no rank, and a block changes none. */
async function loadScores(db: Db, tournamentId: number) {
  const scores = await db
    .selectFrom("predictions")
    .select(["points", sql<number>`count(*)`.as("players")])
    .where("tournamentId", "=", tournamentId)
    .where(isInGoodStanding)
    .groupBy("points")
    .execute();
  const above = (least: number) =>
    scores.reduce((sum, { points, players }) => sum + (points > least ? players : 0), 0);
  return { players: above(-1), rankOf: (points: number) => above(points) + 1 };
}

async function loadDraw(db: Db, { id: tournamentId, stages }: Tournament): Promise<PredictionGame["draw"]> {
  const seeded = stages.length > 1 ? (stages.at(-1)?.field ?? []) : await seedsAsOfNow(db, tournamentId);
  if (seeded.length < 2) return [];
  const people = await loadEntrants(db, tournamentId, seeded);
  return bracketLines(seeded).map((id) =>
    id ? { user: people.get(id), seed: seeded.indexOf(id) + 1 } : null,
  );
}

export async function viewGame(db: Db, id: number, viewer: Viewer | null): Promise<PredictionGame> {
  const tournament = await viewTournament(db, id, null);
  const phase = predictionPhase(tournament);
  await updatePoints(db, tournament);
  const { players, rankOf } = await loadScores(db, id);
  const own = viewer && (await predictionsIn(db, id).where("userId", "=", viewer.id).executeTakeFirst());
  return {
    isLocked: phase === "locked",
    players,
    draw: phase === "open" ? await loadDraw(db, tournament) : [],
    reached: reachedIn(tournament),
    mine: own
      ? { ...own, user: (await loadPeople(db, [own.userId])).get(own.userId), rank: rankOf(own.points) }
      : null,
  };
}

export async function listTable(
  db: Db,
  id: number,
  page: Page,
  viewer: Viewer | null,
): Promise<Prediction[]> {
  const tournament = await viewTournament(db, id, null);
  await updatePoints(db, tournament);
  const shown = predictionsIn(db, id)
    .where(sql.lit(predictionPhase(tournament) === "locked"))
    .where(isInGoodStanding)
    .where(maySee(viewer?.id, sql.ref("predictions.userId")));
  const rows = await readPage(shown, page, [desc("points"), asc("predictions.id")]);
  const { rankOf } = await loadScores(db, id);
  const people = await loadPeople(
    db,
    rows.map(({ userId }) => userId),
  );
  return rows.map((row) => ({ ...row, user: people.get(row.userId), rank: rankOf(row.points) }));
}
