import { useQuery } from "@tanstack/react-query";
import type { Arena } from "../../../contract/api/arenas.ts";
import { PLAIN_LOOK } from "../../../contract/arena-looks.ts";
import {
  ARENA_LIMITS,
  ARENA_TEXTS,
  type ArenaId,
  type ArenaWords,
  slugIn,
  USUAL_LAYOUT,
} from "../../../contract/arenas.ts";
import { BATTLE_DEFAULTS } from "../../../contract/battles.ts";
import { apiQuery } from "../../lib/queries.ts";

/** It comes with every page, and the shell keeps it up to date. */
export const arenasQuery = apiQuery("GET /api/arenas", { query: { show: "all" } });

/** Undefined only on a page that the server didn't write, until they have been fetched. */
export const useArenas = () => useQuery(arenasQuery).data;

export const useOpenArenas = () => useArenas()?.filter(({ archived }) => !archived) ?? [];

/** The arena that a name in a URL means, if any. */
export const findArena = (arenas: Arena[] | undefined, name: string | null | undefined) =>
  arenas?.find(({ slug }) => slug === slugIn(name ?? ""));

export const blankWords = () =>
  Object.fromEntries(Object.keys(ARENA_TEXTS).map((name) => [name, ""])) as ArenaWords;

/** For an arena that was added a moment ago, until this screen hears of it. */
const standIn = (slug: ArenaId): Arena => ({
  ...blankWords(),
  ...USUAL_LAYOUT,
  slug,
  name: slug,
  noun: slug,
  archived: false,
  category: "other",
  maxSeconds: ARENA_LIMITS.maxSeconds,
  rounds: BATTLE_DEFAULTS.rounds,
  cookingMinutes: null,
  prizes: { prize: 0, runnerUpPrize: 0, bonus: 0 },
  look: PLAIN_LOOK,
  imageUrl: null,
});

/** A contest's limits are its own `limits`, and never these. */
export function useArenaOf(): (slug: ArenaId) => Arena {
  const arenas = useArenas();
  return (slug) => findArena(arenas, slug) ?? standIn(slug);
}

export const useArena = (slug: ArenaId) => useArenaOf()(slug);
