export { LazyMatchBanner } from "./lazy.ts";
export { TournamentShelf } from "./list/TournamentShelf.tsx";
export { tournamentsFeature } from "./routes.ts";
