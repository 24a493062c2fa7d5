import { TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput, conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadRatings } from "../ratings/index.ts";
import { dismiss } from "./admission.ts";
import { assertHost, assertNotStarted, partiesTo } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { declareParties } from "./manager.ts";
import { notifyAudience } from "./news.ts";
import { findMember, isPlaying, loadTournament, type TournamentState, updateEntrant } from "./state.ts";

function fieldOf({ members }: TournamentState): number[] {
  const field = members.filter(isPlaying).map(({ userId }) => userId);
  if (field.length < TOURNAMENT_LIMITS.minSize)
    throw conflict("too_few_entrants", msg("A tournament needs at least two entrants."));
  return field;
}

/** Equal ratings keep their order on the list. */
async function byRating(db: Db, tournament: TournamentState): Promise<number[]> {
  const field = fieldOf(tournament);
  const ratings = await loadRatings(db, field, tournament.arena);
  const ratingOf = (userId: number) => ratings.get(userId) ?? 0;
  return field.toSorted((a, b) => ratingOf(b) - ratingOf(a));
}

const startingOrder = async (db: Db, tournament: TournamentState) =>
  tournament.status === "seeded" ? fieldOf(tournament) : byRating(db, tournament);

/** The order in which it would start now, top seed first. Empty while too few have entered. */
export async function seedsAsOfNow(db: Db, id: number): Promise<number[]> {
  const tournament = await loadTournament(db, id);
  return tournament.members.filter(isPlaying).length < TOURNAMENT_LIMITS.minSize
    ? []
    : startingOrder(db, tournament);
}

async function writeSeeds(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  order: number[],
  status: "seeded" | "running",
) {
  const { id } = tournament;
  await tx.updateTable("tournamentEntrants").set({ seed: null }).where("tournamentId", "=", id).execute();
  for (const [index, userId] of order.entries()) {
    const seed = index + 1;
    await updateEntrant(tx, id, userId, { seed });
    if (findMember(tournament, userId)?.seed === seed) continue;
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "seeded", seed, isAnew: true },
      { named: [userId] },
    );
  }
  await tx.updateTable("tournaments").set({ status }).where("id", "=", id).execute();
}

export function publishSeeds(platform: Platform, db: Db, id: number, hostId: number, byHand?: number[]) {
  return changeTournament(platform, db, id, async (tx, tournament) => {
    assertHost(tournament, hostId);
    assertNotStarted(tournament);
    const field = fieldOf(tournament);
    const order = byHand ?? (await byRating(tx, tournament));
    if (order.length !== field.length || !field.every((userId) => order.includes(userId))) {
      throw badInput(
        "wrong_seeds",
        msg("The seeds must name each entrant once. Someone may have just entered or left."),
      );
    }
    await writeSeeds(platform, tx, tournament, order, "seeded");
  });
}

/** Those below a seed that nobody took up move up one. */
export function startTournament(platform: Platform, db: Db, id: number, hostId: number) {
  return changeTournament(platform, db, id, async (tx, tournament) => {
    assertHost(tournament, hostId);
    assertNotStarted(tournament);
    const order = await startingOrder(tx, tournament);
    await dismiss(
      platform,
      tx,
      tournament,
      tournament.members.filter((member) => !isPlaying(member)),
    );
    await writeSeeds(platform, tx, tournament, order, "running");
    await declareParties(tx, id, partiesTo(tournament));
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "begun", source: `start:${id}` },
      { except: hostId },
    );
  });
}
