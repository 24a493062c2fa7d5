export { ArenaArt, ArenaPicture, ArenaTile } from "./ArenaArt.tsx";
export { ArenaField } from "./ArenaField.tsx";
export { ArenasStep } from "./admin/ArenasStep.tsx";
export { arenasQuery, findArena, useArena, useArenaOf, useArenas, useOpenArenas } from "./queries.ts";
export { arenasFeature } from "./routes.ts";
export { useFrame } from "./use-frame.ts";
