import type { ArenaId } from "../../../contract/arenas.ts";

export const lobbyPath = (arena: ArenaId) => `/arena/${arena}`;

/** Where "Enter Arena" leads: straight to the arena's battle. Custom battles have only their lobby. */
export const arenaPath = (arena: ArenaId) => (arena === "other" ? lobbyPath(arena) : `/battle/${arena}`);
