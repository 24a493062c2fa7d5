import { CHALLENGE_PAGES } from "../../../contract/challenges.ts";
import { type Feature, served } from "../../lib/feature.tsx";

export const battlePages: Feature = {
  pages: [
    ...["/battle/:idOrArena", ...Object.keys(CHALLENGE_PAGES)].map((path) =>
      served(path, "BattleRoute", () => import("./BattleRoute.tsx")),
    ),
  ],
};
