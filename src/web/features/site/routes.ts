import { Clapperboard, Languages, ScrollText, Sparkles, ToggleRight } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const siteFeature: Feature = {
  pages: [
    page("/terms", "TermsPage", () => import("./legal/TermsPage.tsx")),
    page("/setup", "SetupPage", () => import("./setup/SetupPage.tsx")),
    page("/language", "LanguagePage", () => import("./language/LanguagePage.tsx")),
    page("/privacy", "PrivacyPage", () => import("./legal/PrivacyPage.tsx")),
  ],
  navigation: [
    { to: "/language", label: t("Language"), icon: Languages, order: { account: 230 } },
    { to: "/terms", label: t("Terms and privacy"), icon: ScrollText, order: { account: 240 } },
  ],
  admin: [
    {
      page: page("/admin/promos", "PromosPage", () => import("./promos/PromosPage.tsx")),
      label: t("Promos"),
      icon: Clapperboard,
      role: "admin",
      group: "content",
      order: 80,
    },
    {
      page: page("/admin/site", "SitePage", () => import("./admin/SitePage.tsx")),
      label: t("Name and pages"),
      icon: ScrollText,
      role: "admin",
      group: "site",
      order: 160,
    },
    {
      page: page("/admin/look", "LookPage", () => import("./look/LookPage.tsx")),
      label: t("Look"),
      icon: Sparkles,
      role: "admin",
      group: "site",
      order: 161,
    },
    {
      page: page("/admin/features", "FeaturesPage", () => import("./features/FeaturesPage.tsx")),
      label: t("Features"),
      icon: ToggleRight,
      role: "admin",
      group: "site",
      order: 162,
    },
  ],
};
