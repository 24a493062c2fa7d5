import { type Feature, page } from "../../lib/feature.tsx";

export const seriesFeature: Feature = {
  pages: [page("/series/:id", "SeriesPage", () => import("./SeriesPage.tsx"))],
};
