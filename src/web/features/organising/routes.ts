import { type Feature, page } from "../../lib/feature.tsx";

export const organisingFeature: Feature = {
  pages: [
    page("/tournaments/:id/manage", "ManagePage", () => import("./manage/ManagePage.tsx")),
    page("/tournaments/:id/claim", "ClaimPage", () => import("./ClaimPage.tsx")),
    page("/tournaments/:id/rules", "RulesPage", () => import("./RulesPage.tsx")),
    page("/tournaments/:id/log", "LogPage", () => import("./LogPage.tsx")),
  ],
};
