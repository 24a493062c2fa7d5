import { Zap } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const challengesFeature: Feature = {
  pages: [
    page("/challenges", "AllChallengesPage", () => import("./AllChallengesPage.tsx")),
    page("/challenges/:id", "ChallengePage", () => import("./ChallengePage.tsx")),
  ],
  admin: [
    {
      page: page("/admin/challenges", "ChallengesPage", () => import("./admin/ChallengesPage.tsx")),
      label: t("Challenges"),
      icon: Zap,
      role: "admin",
      group: "content",
      order: 100,
    },
  ],
};
