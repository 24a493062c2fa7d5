import { Gavel, Star, Swords } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";
import { JUDGE_PATH, MATCH_DESK_PATH } from "../../lib/paths.ts";

export const battlesFeature: Feature = {
  pages: [
    page("/battles/new", "NewBattlePage", () => import("./forms/NewBattlePage.tsx")),
    page("/post/:id/battle", "AnswerPage", () => import("./answers/AnswerPage.tsx")),
    page(JUDGE_PATH, "JudgePage", () => import("./feed/JudgePage.tsx")),
    page(MATCH_DESK_PATH, "MatchDeskPage", () => import("./judging/MatchDeskPage.tsx")),
  ],
  displays: [
    page("/battle/:id/scoreboard", "ScoreboardPage", () => import("./display/ScoreboardPage.tsx")),
    page("/battle/:id/screen", "ScreenPage", () => import("./display/ScreenPage.tsx")),
  ],
  navigation: [
    { to: "/battles/new", label: t("Start a battle"), icon: Swords, order: { account: 130 } },
    { to: MATCH_DESK_PATH, label: t("Judge's desk"), icon: Gavel, order: { account: 135 } },
  ],
  admin: [
    {
      page: page("/admin/featured", "FeaturedPage", () => import("./admin/FeaturedPage.tsx")),
      label: t("Featured battles"),
      icon: Star,
      role: "admin",
      group: "content",
      order: 90,
    },
  ],
};
