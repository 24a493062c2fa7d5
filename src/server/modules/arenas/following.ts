import { type ArenaId, slugIn } from "../../../contract/arenas.ts";
import type { Bus } from "../../platform/bus.ts";
import type { Platform } from "../../platform/platform.ts";
import { among, loadArenas, type StoredArena, showArena } from "./views.ts";

/** The table's trigger announces each change here too, as it commits. */
export const arenaChanges = (bus: Bus) => bus.channel<void>("arenas");

/** The arenas in memory, for what every page needs with no query. */
export function followArenas({ db, bus }: Platform) {
  let known: Promise<StoredArena[]> | undefined;
  function forget(): void {
    known = undefined;
  }
  arenaChanges(bus).subscribe(forget);
  bus.afterGap(forget);

  function list(): Promise<StoredArena[]> {
    known ??= loadArenas(db).catch((error) => {
      forget();
      throw error;
    });
    return known;
  }
  return {
    list,
    /** The arena that a name in a URL means, if any. */
    async find(name: string) {
      const arena = (await list()).find(({ slug }) => slug === slugIn(name));
      return arena ? showArena(arena) : null;
    },
    /** For a slug that a row names. Another process may have added that arena a moment ago. */
    async get(slug: ArenaId) {
      if (!(await list()).some((arena) => arena.slug === slug)) forget();
      return showArena(among(await list(), slug));
    },
  };
}
export type CurrentArenas = ReturnType<typeof followArenas>;
