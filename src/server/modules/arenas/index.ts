// Where contests are held: each arena's rules, look and wording.
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { eraseArtOf } from "./managing.ts";
import { arenaRoutes } from "./routes.ts";

export {
  arenasIn,
  assertArenaExists,
  categoryOf,
  chooseArenaFor,
  copyLimits,
  findOpenArena,
  isArenaOpen,
  nameArena,
  prizesOf,
} from "./contests.ts";
export { type CurrentArenas, followArenas } from "./following.ts";
export { addArena, chooseArenas } from "./managing.ts";
export { type ArenaFinder, loadArenaFinder, type ShownArena, viewArena } from "./views.ts";

export function arenasModule(platform: Platform): Module {
  return {
    name: "arenas",
    routes: (api) => arenaRoutes(api, platform),
    personalData: { erase: (tx, userId) => eraseArtOf(platform, tx, userId) },
  };
}
