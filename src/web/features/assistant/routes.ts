import { BookOpen, Sparkles } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const assistantFeature: Feature = {
  pages: [page("/ai-assistant", "AssistantPage", () => import("./AssistantPage.tsx"))],
  navigation: [
    { to: "/ai-assistant", label: t("AI Assistant"), icon: Sparkles, order: { desktop: 70, account: 140 } },
  ],
};

export const guideFeature: Feature = {
  pages: [page("/guide/:slug?", "GuidePage", () => import("./guide/GuidePage.tsx"))],
  navigation: [{ to: "/guide", label: t("Guide"), icon: BookOpen, order: { account: 220 } }],
};
