import { Gem } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const creatorsFeature: Feature = {
  pages: [page("/influencers", "InfluencersPage", () => import("./InfluencersPage.tsx"))],
  navigation: [
    { to: "/influencers", label: t("Influencers"), icon: Gem, order: { desktop: 80, account: 150 } },
  ],
};
