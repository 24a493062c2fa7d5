import { Rocket } from "lucide-react";
import { type Feature, page } from "../../lib/feature.tsx";

export const adsFeature: Feature = {
  pages: [page("/ads", "AdsPage", () => import("./manage/AdsPage.tsx"))],
  navigation: [{ to: "/ads", label: "Your ads", icon: Rocket, order: { account: 160 } }],
  admin: [
    {
      page: page("/admin/ads", "AdReviewPage", () => import("./review/AdReviewPage.tsx")),
      label: "Ads",
      icon: Rocket,
      role: "admin",
      group: "content",
      order: 120,
    },
  ],
};
