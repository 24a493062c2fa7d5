import { Sparkles } from "lucide-react";
import { type Feature, page } from "../../lib/feature.tsx";

export const assistantFeature: Feature = {
  pages: [page("/ai-assistant", "AssistantPage", () => import("./AssistantPage.tsx"))],
  navigation: [
    { to: "/ai-assistant", label: "AI Assistant", icon: Sparkles, order: { desktop: 70, account: 140 } },
  ],
};
