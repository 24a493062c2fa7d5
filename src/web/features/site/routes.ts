import { Clapperboard, ScrollText } from "lucide-react";
import { type Feature, page } from "../../lib/feature.tsx";

export const siteFeature: Feature = {
  pages: [
    page("/terms", "TermsPage", () => import("./legal/TermsPage.tsx")),
    page("/privacy", "PrivacyPage", () => import("./legal/PrivacyPage.tsx")),
  ],
  navigation: [{ to: "/terms", label: "Terms and privacy", icon: ScrollText, order: { account: 240 } }],
  admin: [
    {
      page: page("/admin/promos", "PromosPage", () => import("./promos/PromosPage.tsx")),
      label: "Promos",
      icon: Clapperboard,
      role: "admin",
      group: "content",
      order: 80,
    },
    {
      page: page("/admin/site", "SitePage", () => import("./admin/SitePage.tsx")),
      label: "Name and pages",
      icon: ScrollText,
      role: "admin",
      group: "site",
      order: 160,
    },
  ],
};
