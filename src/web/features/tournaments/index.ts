export { LazyMatchBanner, LazyOpenTournaments } from "./lazy.ts";
export { TournamentShelf } from "./list/TournamentShelf.tsx";
export { useLiveTournament } from "./queries.ts";
export { tournamentsFeature } from "./routes.ts";
