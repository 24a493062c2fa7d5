import type { Arena, ManagedArena } from "../../../contract/api/arenas.ts";
import { isStockArena, wordArena } from "../../../contract/arena-words.ts";
import { type ArenaId, type ArenaWords, USUAL_LAYOUT } from "../../../contract/arenas.ts";
import { DEFAULT_SITE_NAME } from "../../../contract/site.ts";
import { msg, t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { CurrentSite } from "../../platform/site-settings.ts";
import { loadMedia } from "../media/index.ts";
import type { ArenaRow } from "./tables.ts";

/** It holds no words of any language, so one copy serves every reader. */
export type StoredArena = ArenaRow & { imageUrl: string | null };

/** `imageId` is null unless the image may be shown. */
export type ShownArena = Arena & Pick<ArenaRow, "imageId">;

export const selectArenas = (db: Db) => db.selectFrom("arenas").selectAll().orderBy("position");

export async function loadArenas(db: Db): Promise<StoredArena[]> {
  const rows = await selectArenas(db).execute();
  const images = await loadMedia(
    db,
    rows.flatMap(({ imageId }) => imageId ?? []),
  );
  return rows.map((row) => ({ ...row, imageUrl: images.find(row.imageId)?.posterUrl ?? null }));
}

export function showArena({ words, layout, prize, runnerUpPrize, bonus, ...row }: StoredArena): ShownArena {
  return {
    ...row,
    ...wordArena(row.slug, words),
    ...USUAL_LAYOUT,
    ...layout,
    prizes: { prize, runnerUpPrize, bonus },
    imageId: row.imageUrl ? row.imageId : null,
  };
}

/** An arena's crown goes by the site's word for crowns, unless an admin has named it. */
function withSiteCrown<Words extends ArenaWords>(
  { look, settings }: CurrentSite,
  words: Words,
  typed?: string,
): Words {
  if (typed) return words;
  if (look.crown) return { ...words, crown: `${look.crown.one} · ${words.name}` };
  const isSites = words.crown === t("Versus Crown");
  return isSites ? { ...words, crown: words.crown.replace(DEFAULT_SITE_NAME, () => settings.name) } : words;
}

export const showOnSite = (site: CurrentSite, row: StoredArena) =>
  withSiteCrown(site, showArena(row), row.words.crown);

export function showToAdmin(site: CurrentSite, row: StoredArena): ManagedArena {
  const { slug, words } = row;
  const usual = {
    ...wordArena(slug, words.name ? { name: words.name } : {}),
    name: wordArena(slug, {}).name,
  };
  return {
    ...showOnSite(site, row),
    isStock: isStockArena(slug),
    typed: words,
    usual: withSiteCrown(site, usual),
  };
}

export function among<Row extends ArenaRow>(arenas: Row[], slug: ArenaId): Row {
  const arena = arenas.find((each) => each.slug === slug);
  if (!arena) throw notFound(msg("That arena doesn't exist."));
  return arena;
}

export type ArenaFinder = (slug: ArenaId) => ShownArena;

export async function loadArenaFinder(db: Db): Promise<ArenaFinder> {
  const arenas = await loadArenas(db);
  return (slug) => showArena(among(arenas, slug));
}

export const viewArena = async (db: Db, slug: ArenaId) => (await loadArenaFinder(db))(slug);
