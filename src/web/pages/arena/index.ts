import { Trophy } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";
import { isContestPage } from "../../lib/paths.ts";

export const arenaPages: Feature = {
  pages: [
    page("/arena", "ArenaPage", () => import("./ArenaPage.tsx")),
    page("/arena/:category", "LobbyPage", () => import("./LobbyPage.tsx")),
    page("/leaderboard", "LeaderboardPage", () => import("./LeaderboardPage.tsx")),
  ],
  navigation: [
    {
      to: "/arena",
      label: t("Arena"),
      icon: Trophy,
      order: { desktop: 20 },
      covers: isContestPage,
    },
  ],
};
