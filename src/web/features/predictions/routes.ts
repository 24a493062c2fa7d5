import { type Feature, page } from "../../lib/feature.tsx";

export const predictionsFeature: Feature = {
  pages: [page("/tournaments/:id/predictions", "PredictionsPage", () => import("./PredictionsPage.tsx"))],
};
