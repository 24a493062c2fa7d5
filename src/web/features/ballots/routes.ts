import { type Feature, page } from "../../lib/feature.tsx";

export const ballotsFeature: Feature = {
  pages: [page("/battle/:id/check", "CheckPage", () => import("./CheckPage.tsx"))],
};
