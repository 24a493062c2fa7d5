import { type Feature, served } from "../../lib/feature.tsx";

export const tournamentPages: Feature = {
  pages: [served("/tournaments/:id", "TournamentPage", () => import("./TournamentPage.tsx"))],
};
