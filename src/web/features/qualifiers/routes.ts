import { type Feature, page } from "../../lib/feature.tsx";

export const qualifiersFeature: Feature = {
  pages: [
    page("/tournaments/:id/qualifier", "QualifierPage", () => import("./panel/QualifierPage.tsx")),
    page("/tournaments/:id/desk", "QualifierDeskPage", () => import("./desk/QualifierDeskPage.tsx")),
    page("/tournaments/:id/pairs", "PairsPage", () => import("./crowd/PairsPage.tsx")),
    page("/tournaments/:id/gallery", "GalleryPage", () => import("./GalleryPage.tsx")),
    page("/tournaments/:id/integrity", "PicksReportPage", () => import("./integrity/PicksReportPage.tsx")),
    page("/tournaments/:id/ranking", "RankingPage", () => import("./ranking/RankingPage.tsx")),
  ],
};
