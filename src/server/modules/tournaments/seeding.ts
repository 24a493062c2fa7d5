import { TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput, conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadRatings } from "../ratings/index.ts";
import { assertNotStarted } from "./guards.ts";
import { notifyAudience } from "./news.ts";
import { changeAsOrganiser } from "./organising.ts";
import { dismiss } from "./places.ts";
import { beginTournament, fieldOf, writeSeeds } from "./stages.ts";
import {
  findMember,
  isAbsent,
  isPlaying,
  isQualifier,
  loadTournament,
  type TournamentState,
} from "./state.ts";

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

async function announceSeeds(platform: Platform, tx: Db, tournament: TournamentState, order: number[]) {
  await writeSeeds(tx, tournament.id, order);
  for (const [index, userId] of order.entries()) {
    const seed = index + 1;
    if (findMember(tournament, userId)?.seed === seed) continue;
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "seeded", seed, isAnew: true },
      { named: [userId] },
    );
  }
}

export function publishSeeds(platform: Platform, db: Db, id: number, hostId: number, byHand?: number[]) {
  return changeAsOrganiser(platform, db, id, hostId, async (tx, tournament) => {
    assertNotStarted(tournament);
    if (isQualifier(tournament.stage))
      throw conflict("has_qualifier", msg("The qualifier's ranking sets the seeds."));
    const field = fieldOf(tournament);
    const order = byHand ?? (await byRating(tx, tournament));
    if (order.length !== field.length || !field.every((userId) => order.includes(userId))) {
      throw badInput(
        "wrong_seeds",
        msg("The seeds must name each entrant once. Someone may have just entered or left."),
      );
    }
    await announceSeeds(platform, tx, tournament, order);
    await tx.updateTable("tournaments").set({ status: "seeded" }).where("id", "=", id).execute();
  });
}

/** Those below a seed that nobody took up move up one. */
export function startTournament(platform: Platform, db: Db, id: number, hostId: number) {
  return changeAsOrganiser(platform, db, id, hostId, async (tx, before) => {
    assertNotStarted(before);
    if (isQualifier(before.stage)) return beginTournament(platform, tx, before, fieldOf(before));
    await dismiss(
      platform,
      tx,
      before,
      before.members.filter((member) => isAbsent(before, member)),
    );
    const tournament = await loadTournament(tx, id);
    const order = await startingOrder(tx, tournament);
    await announceSeeds(platform, tx, tournament, order);
    await beginTournament(platform, tx, tournament, order);
  });
}
