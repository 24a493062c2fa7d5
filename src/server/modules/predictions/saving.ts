import type { Tournament } from "../../../contract/api/tournaments.ts";
import { predictionPhase, type Reach, TOPS } from "../../../contract/predictions.ts";
import { type Message, msg } from "../../../contract/words.ts";
import { type Db, now } from "../../platform/database/index.ts";
import { badInput, conflict } from "../../platform/errors.ts";
import { viewTournament } from "../tournaments/index.ts";

const badPicks = (message: Message) => badInput("bad_picks", message).about("picks");

function checkPicks({ entrants, stages }: Tournament, picks: Reach[]): void {
  const entered = entrants.filter(({ state }) => state === "entered").map(({ user }) => user.id);
  const field = new Set(stages.length > 1 ? stages.at(-1)?.field : entered);
  if (picks.some(({ userId }) => !field.has(userId)))
    throw badPicks(msg("Pick only entrants. Someone may have just left."));
  if (new Set(picks.map(({ userId }) => userId)).size < picks.length)
    throw badPicks(msg("Name each entrant once."));
  if (!picks.some(({ top }) => top === 1)) throw badPicks(msg("Pick a champion."));
  const top = TOPS.find((size) => picks.filter((pick) => pick.top <= size).length > size);
  if (top) throw badPicks(msg("You have put too many in the top {top}.", { top }));
}

/** It needs no lock: picks that pass the check were made before any result. */
export async function savePrediction(db: Db, tournamentId: number, userId: number, picks: Reach[]) {
  const tournament = await viewTournament(db, tournamentId, null);
  const phase = predictionPhase(tournament);
  if (phase === "none") throw conflict("no_bracket", msg("This tournament has no bracket to predict."));
  if (phase === "waiting")
    throw conflict("no_bracket", msg("Predictions open once the last stage is drawn."));
  if (phase === "locked")
    throw conflict("predictions_locked", msg("Predictions close when the bracket starts."));
  checkPicks(tournament, picks);
  const saved = { picks: JSON.stringify(picks.toSorted((a, b) => a.top - b.top)), savedAt: now };
  await db
    .insertInto("predictions")
    .values({ tournamentId, userId, ...saved })
    .onConflict((existing) => existing.columns(["userId", "tournamentId"]).doUpdateSet(saved))
    .execute();
}

export async function dropPrediction(db: Db, tournamentId: number, userId: number): Promise<void> {
  await db
    .deleteFrom("predictions")
    .where((eb) => eb.and({ tournamentId, userId }))
    .execute();
}
