import { type Feature, page } from "../../lib/feature.tsx";

export const liveFeature: Feature = {
  pages: [
    page("/live", "LivePage", () => import("./LivePage.tsx")),
    page("/live/:id", "StreamPage", () => import("./StreamPage.tsx")),
  ],
};
