import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import pg from "pg";
import type { ArenaChanges, ArenaChoices, NewArena } from "../../../contract/api/arenas.ts";
import { generateLook, restyle } from "../../../contract/arena-art.ts";
import { isStockArena } from "../../../contract/arena-words.ts";
import {
  ARENA_LIMITS,
  ARENA_TEXTS,
  ARENAS_SIGNAL,
  type ArenaId,
  type ArenaText,
} from "../../../contract/arenas.ts";
import { BATTLE_DEFAULTS } from "../../../contract/battles.ts";
import { SITE_TOPIC } from "../../../contract/site.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { acquireLock, afterCommit, type Db, transact } from "../../platform/database/index.ts";
import { badInput, conflict } from "../../platform/errors.ts";
import { packagePath } from "../../platform/package.ts";
import type { Platform } from "../../platform/platform.ts";
import { claimMedia, dropGrant, setGrant, uploadsOf } from "../media/index.ts";
import { arenaChanges } from "./following.ts";
import type { ArenaRow } from "./tables.ts";
import { among, selectArenas } from "./views.ts";

const FOREIGN_KEY_VIOLATION = "23503";

export const STICKERS = readdirSync(packagePath("assets", "stickers")).flatMap(
  (file) => file.match(/^(.+)\.svg$/)?.[1] ?? [],
);

const useOf = (slug: ArenaId) => `arena:${slug}`;

/** Changes take their turn, so that the limit and the order hold, and one arena stays open. */
function changeArenas({ db, bus, push }: Platform, work: (tx: Db, arenas: ArenaRow[]) => Promise<void>) {
  return transact(db, async (tx) => {
    await acquireLock(tx, "arenas");
    await work(tx, await selectArenas(tx).execute());
    if (!(await selectArenas(tx).where("archived", "=", false).executeTakeFirst()))
      throw conflict("last_arena", msg("At least one arena must stay open.")).about("arenas");
    // So that the very next request here knows.
    afterCommit(tx, () => arenaChanges(bus).publish());
    push.signal(tx, SITE_TOPIC, ARENAS_SIGNAL);
  });
}

async function setImage(tx: Db, actorId: number, slug: ArenaId, mediaId: number | null): Promise<void> {
  if (mediaId && (await claimMedia(tx, actorId, mediaId, ["image"])).status !== "ready")
    throw conflict("media_processing", msg("Wait until the picture is ready.")).about("mediaId");
  await setGrant(tx, useOf(slug), { mediaIds: mediaId ? [mediaId] : [], audience: "everyone" });
}

function wordsAfter({ slug, words }: ArenaRow, changes: ArenaChanges): ArenaRow["words"] {
  if (changes.name === "" && !isStockArena(slug))
    throw badInput("bad_input", msg("Give the arena a name.")).about("name");
  const texts = (Object.keys(ARENA_TEXTS) as ArenaText[]).map((name) => [name, changes[name] ?? words[name]]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

/** Returns whether anything was different. */
async function applyChanges(
  tx: Db,
  actorId: number,
  arena: ArenaRow,
  changes: ArenaChanges,
): Promise<boolean> {
  if (changes.sticker !== undefined && !STICKERS.includes(changes.sticker))
    throw badInput("bad_input", msg("That sticker doesn't exist.")).about("sticker");
  const {
    maxSeconds = arena.maxSeconds,
    rounds = arena.rounds,
    cookingMinutes = arena.cookingMinutes,
    category = arena.category,
    mediaId: imageId = arena.imageId,
  } = changes;
  const [words, look] = [wordsAfter(arena, changes), restyle(arena.look, changes)];
  const columns = { maxSeconds, rounds, cookingMinutes, category, imageId, words, look, ...changes.prizes };
  if (isDeepStrictEqual({ ...arena, ...columns }, { ...arena })) return false;
  if (imageId !== arena.imageId) await setImage(tx, actorId, arena.slug, imageId);
  await tx.updateTable("arenas").set(columns).where("slug", "=", arena.slug).execute();
  return true;
}

async function insertArena(tx: Db, actorId: number, wanted: NewArena): Promise<void> {
  const { slug, name, maxSeconds } = wanted;
  const arenas = await selectArenas(tx).execute();
  if (arenas.some((arena) => arena.slug === slug))
    throw conflict("slug_taken", msg("An arena has that address already. It may be archived.")).about("slug");
  if (arenas.length >= ARENA_LIMITS.arenas) {
    const message = msg("A site has at most {count} arenas, archived ones included.", {
      count: ARENA_LIMITS.arenas,
    });
    throw conflict("too_many_arenas", message);
  }
  const arena = await tx
    .insertInto("arenas")
    .values({
      slug,
      position: (arenas.at(-1)?.position ?? 0) + 1,
      category: "other",
      maxSeconds,
      rounds: BATTLE_DEFAULTS.rounds,
      look: generateLook(arenas.length),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await applyChanges(tx, actorId, arena, wanted);
  await recordStaffAction(tx, { actorId, action: "arena_added", subject: useOf(slug), detail: name });
}

async function updateArena(tx: Db, actorId: number, arena: ArenaRow, changes: ArenaChanges): Promise<void> {
  const { archived = arena.archived } = changes;
  const entry = { actorId, subject: useOf(arena.slug) };
  if (await applyChanges(tx, actorId, arena, changes))
    await recordStaffAction(tx, { ...entry, action: "arena_edited" });
  if (archived === arena.archived) return;
  await tx.updateTable("arenas").set({ archived }).where("slug", "=", arena.slug).execute();
  await recordStaffAction(tx, { ...entry, action: archived ? "arena_archived" : "arena_restored" });
}

export const addArena = (platform: Platform, actorId: number, wanted: NewArena) =>
  changeArenas(platform, (tx) => insertArena(tx, actorId, wanted));

export const editArena = (platform: Platform, actorId: number, slug: ArenaId, changes: ArenaChanges) =>
  changeArenas(platform, (tx, arenas) => updateArena(tx, actorId, among(arenas, slug), changes));

/** For set-up. Sending the same choices again changes nothing. */
export function chooseArenas(platform: Platform, actorId: number, { archived, added }: ArenaChoices) {
  return changeArenas(platform, async (tx, arenas) => {
    for (const slug of new Set(archived))
      await updateArena(tx, actorId, among(arenas, slug), { archived: true });
    for (const wanted of added) {
      const earlier = arenas.find(({ slug }) => slug === wanted.slug && !isStockArena(slug));
      await (earlier ? updateArena(tx, actorId, earlier, wanted) : insertArena(tx, actorId, wanted));
    }
  });
}

export function moveArena(platform: Platform, actorId: number, slug: ArenaId, position: number) {
  return changeArenas(platform, async (tx, arenas) => {
    const moved = among(arenas, slug);
    const others = arenas.filter((arena) => arena !== moved);
    const open = others.filter(({ archived }) => !archived);
    const next = open[position - 1];
    const order = others
      .toSpliced(next ? others.indexOf(next) : others.length, 0, moved)
      .map((each) => each.slug);
    await tx
      .updateTable("arenas")
      .set({ position: sql`array_position(${order}::text[], slug)` })
      .execute();
    const detail = { code: "moved", place: Math.min(position, open.length + 1) } as const;
    await recordStaffAction(tx, { actorId, action: "arena_moved", subject: useOf(slug), detail });
  });
}

export function deleteArena(platform: Platform, actorId: number, slug: ArenaId) {
  const inUse = () =>
    conflict(
      "arena_in_use",
      msg("Only an added arena that has had no contest can be deleted. Archive this one."),
    );
  return changeArenas(platform, async (tx, arenas) => {
    const { words } = among(arenas, slug);
    if (isStockArena(slug)) throw inUse();
    try {
      await tx.deleteFrom("arenas").where("slug", "=", slug).execute();
    } catch (error) {
      throw error instanceof pg.DatabaseError && error.code === FOREIGN_KEY_VIOLATION ? inUse() : error;
    }
    await dropGrant(tx, useOf(slug));
    await recordStaffAction(tx, {
      actorId,
      action: "arena_deleted",
      subject: useOf(slug),
      detail: words.name,
    });
  });
}

/** An admin's uploads go with their account, and those arenas wear their pattern again. */
export async function eraseArtOf({ push }: Platform, tx: Db, userId: number): Promise<void> {
  const bare = await tx
    .updateTable("arenas")
    .set({ imageId: null })
    .where("imageId", "in", uploadsOf(tx, userId))
    .returning("slug")
    .execute();
  for (const { slug } of bare) await dropGrant(tx, useOf(slug));
  if (bare.length > 0) push.signal(tx, SITE_TOPIC, ARENAS_SIGNAL);
}
