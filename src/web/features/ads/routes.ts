import { Rocket } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const adsFeature: Feature = {
  pages: [page("/ads", "AdsPage", () => import("./manage/AdsPage.tsx"))],
  navigation: [{ to: "/ads", label: t("Your ads"), icon: Rocket, order: { account: 160 } }],
  admin: [
    {
      page: page("/admin/ads", "AdReviewPage", () => import("./review/AdReviewPage.tsx")),
      label: t("Ads"),
      icon: Rocket,
      role: "admin",
      group: "content",
      order: 120,
    },
  ],
};
