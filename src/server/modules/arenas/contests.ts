// What contests ask of their arena. These read the table, since memory may be a moment behind another process.
import { type Expression, sql } from "kysely";
import { wordArena } from "../../../contract/arena-words.ts";
import type { ArenaId, Category, ContestLimits } from "../../../contract/arenas.ts";
import { CUSTOM_ARENA, defaultArena } from "../../../contract/arenas.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput, conflict } from "../../platform/errors.ts";
import type { ArenaRow } from "./tables.ts";
import { selectArenas } from "./views.ts";

const nameOf = ({ slug, words }: ArenaRow) => wordArena(slug, words).name;

const unknown = () => badInput("bad_input", msg("That arena doesn't exist.")).about("arena");

/** For a request's `arena` field. */
function findArena(db: Db, slug: ArenaId): Promise<ArenaRow> {
  return selectArenas(db).where("slug", "=", slug).executeTakeFirstOrThrow(unknown);
}

/** For a list's filter, which may name an archived arena. */
export async function assertArenaExists(db: Db, slug: ArenaId | undefined): Promise<void> {
  if (slug) await findArena(db, slug);
}

/** For a new contest. In a transaction, it can't be deleted until that ends. */
export async function findOpenArena(db: Db, slug: ArenaId): Promise<ArenaRow> {
  const arena = await selectArenas(db)
    .where("slug", "=", slug)
    .forKeyShare()
    .executeTakeFirstOrThrow(unknown);
  if (!arena.archived) return arena;
  const message = msg("The {arena} arena is archived, so no new contest can start there.", {
    arena: nameOf(arena),
  });
  throw conflict("arena_archived", message).about("arena");
}

/** For a contest whose maker named no arena. */
export async function chooseArenaFor(db: Db, clipSeconds: number): Promise<ArenaId> {
  const open = await selectArenas(db).where("archived", "=", false).execute();
  return (defaultArena(open, clipSeconds) ?? open[0])?.slug ?? CUSTOM_ARENA;
}

export const isArenaOpen = async (db: Db, slug: ArenaId) => !(await findArena(db, slug)).archived;

/** For a refusal. */
export const nameArena = async (db: Db, slug: ArenaId) => nameOf(await findArena(db, slug));

const limitsOf = ({ maxSeconds, rounds, cookingMinutes }: ArenaRow): ContestLimits => ({
  maxSeconds,
  rounds,
  cookingMinutes,
});

export const prizesOf = ({ prize, runnerUpPrize, bonus }: ArenaRow) => ({ prize, runnerUpPrize, bonus });

/** The limits for a contest that is being made, or edited. One that stays in its arena keeps its copy. */
export async function copyLimits(
  db: Db,
  slug: ArenaId,
  before?: { arena: ArenaId; limits: ContestLimits },
): Promise<ContestLimits> {
  return before?.arena === slug ? before.limits : limitsOf(await findOpenArena(db, slug));
}

export const categoryOf = (slug: Expression<ArenaId | null>) =>
  sql<Category>`(select category from arenas where slug = ${slug})`;

export const arenasIn = (db: Db, category: Category) =>
  db.selectFrom("arenas").select("slug").where("category", "=", category);
