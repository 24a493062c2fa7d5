import { sql } from "kysely";
import type { LeaderboardFilter, RatedCreator } from "../../../contract/api/ratings.ts";
import type { ArenaId } from "../../../contract/arenas.ts";
import { CUSTOM_ARENA } from "../../../contract/arenas.ts";
import { OVERALL, RATING_LIMITS } from "../../../contract/ratings.ts";
import { anyOf, asc, type Db, desc, readClock, readPage } from "../../platform/database/index.ts";
import { loadPeople } from "../accounts/index.ts";
import { assertArenaExists } from "../arenas/index.ts";
import { isBlocked } from "../social/index.ts";
import { UNRATED } from "./rules/glicko.ts";
import type { RatingRow } from "./tables.ts";
import { loadRatings, viewRating } from "./views.ts";

function listed(db: Db, arena?: ArenaId) {
  return db
    .selectFrom("ratings")
    .innerJoin("users", "users.id", "ratings.userId")
    .selectAll("ratings")
    .where("scope", "=", arena ?? OVERALL)
    .where("users.deletedAt", "is", null)
    .where("users.suspendedAt", "is", null);
}

async function loadBestArenas(db: Db, userIds: number[]): Promise<Map<number, ArenaId>> {
  const rows = await db
    .selectFrom("ratings")
    .distinctOn("userId")
    .select(["userId", sql<ArenaId>`scope`.as("arena")])
    .where("userId", "=", anyOf(userIds))
    .where("scope", "<>", OVERALL)
    .orderBy(sql`user_id, wins desc, rating desc, scope`)
    .execute();
  return new Map(rows.map(({ userId, arena }) => [userId, arena]));
}

async function viewCreators(db: Db, rows: RatingRow[], arena?: ArenaId): Promise<RatedCreator[]> {
  const ids = rows.map((row) => row.userId);
  const [people, bestArenas, at] = await Promise.all([
    loadPeople(db, ids),
    arena ? null : loadBestArenas(db, ids),
    readClock(db),
  ]);
  return rows.map((row) => {
    const user = people.get(row.userId);
    const shownArena = arena ?? bestArenas?.get(user.id) ?? CUSTOM_ARENA;
    return {
      ...viewRating(row, at),
      user,
      userId: user.id,
      username: user.username,
      arena: shownArena,
      isOverall: !arena,
    };
  });
}

/** The order is that of the index `ratings_leaderboard`, so no page needs a sort. */
export async function listLeaders(db: Db, { arena, only, ...page }: LeaderboardFilter) {
  await assertArenaExists(db, arena);
  const leaders = listed(db, arena).$if(only === "champions", (query) => query.where("wins", ">", 0));
  const rows = await readPage(leaders, page, [
    asc(sql`settled_until is null`),
    desc("rating"),
    asc("userId"),
  ]);
  return viewCreators(db, rows, arena);
}

/** Walks the index up and down from the seeker's rating, and keeps the nearest. */
export async function findOpponents(db: Db, seekerId: number, arena?: ArenaId) {
  await assertArenaExists(db, arena);
  const rating = (await loadRatings(db, [seekerId], arena)).get(seekerId) ?? UNRATED.rating;
  const candidates = listed(db, arena)
    .where("userId", "<>", seekerId)
    .where("users.kind", "<>", "bot")
    .where(sql<boolean>`not ${isBlocked(seekerId, sql.ref("ratings.userId"))}`)
    .limit(RATING_LIMITS.opponents);
  const [above, below] = await Promise.all([
    candidates.where("rating", ">=", rating).orderBy("rating").execute(),
    candidates.where("rating", "<", rating).orderBy("rating", "desc").execute(),
  ]);
  const gap = (row: RatingRow) => Math.abs(row.rating - rating);
  const nearest = [...above, ...below].sort((a, b) => gap(a) - gap(b)).slice(0, RATING_LIMITS.opponents);
  return { rating: Math.round(rating), opponents: await viewCreators(db, nearest, arena) };
}
