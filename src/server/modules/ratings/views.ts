import type { Rating, RatingChange, ScopedRating } from "../../../contract/api/ratings.ts";
import type { ArenaId } from "../../../contract/arenas.ts";
import { OVERALL, RATING_LIMITS } from "../../../contract/ratings.ts";
import { anyOf, type Db, readClock } from "../../platform/database/index.ts";
import { loadPeople } from "../accounts/index.ts";
import { assertArenaExists } from "../arenas/index.ts";
import { UNRATED } from "./rules/glicko.ts";
import { deviationAt } from "./rules/standing.ts";
import type { RatingRow } from "./tables.ts";

export function viewRating(row: RatingRow, at: Date): Rating {
  const { wins, losses, draws } = row;
  return {
    rating: Math.round(row.rating),
    deviation: Math.round(deviationAt(row, at)),
    provisional: row.settledUntil === null,
    wins,
    losses,
    draws,
    crowns: wins,
  };
}

/** Each person's rating in an arena, or with none overall. The unrated get a newcomer's. */
export async function loadRatings(db: Db, userIds: number[], arena?: ArenaId): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom("ratings")
    .select(["userId", "rating"])
    .where("scope", "=", arena ?? OVERALL)
    .where("userId", "=", anyOf(userIds))
    .execute();
  const ratings = new Map(userIds.map((id) => [id, UNRATED.rating]));
  for (const { userId, rating } of rows) ratings.set(userId, rating);
  return ratings;
}

export async function listRatingsOf(db: Db, userId: number): Promise<ScopedRating[]> {
  const rows = await db
    .selectFrom("ratings")
    .selectAll()
    .where("userId", "=", userId)
    .orderBy((eb) => eb("scope", "<>", OVERALL))
    .orderBy("wins", "desc")
    .orderBy("scope")
    .execute();
  const at = await readClock(db);
  return rows.map((row) => ({ scope: row.scope, ...viewRating(row, at) }));
}

export async function listHistory(db: Db, userId: number, arena?: ArenaId): Promise<RatingChange[]> {
  await assertArenaExists(db, arena);
  const rows = await db
    .selectFrom("ratingChanges")
    .selectAll()
    .where("userId", "=", userId)
    .where("scope", "=", arena ?? OVERALL)
    .orderBy("id", "desc")
    .limit(RATING_LIMITS.history)
    .execute();
  const people = await loadPeople(
    db,
    rows.map((row) => row.opponentId),
  );
  return rows.reverse().map((row) => ({
    ...row,
    opponent: people.get(row.opponentId),
    rating: Math.round(row.rating),
    change: Math.round(row.rating) - Math.round(row.ratingBefore),
    ratedAt: row.ratedAt.toISOString(),
  }));
}
