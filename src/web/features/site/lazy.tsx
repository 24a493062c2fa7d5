import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyDemoBanner = lazyNamed(
  "DemoBanner",
  () => import("./DemoBanner.tsx"),
  <div data-banner className="h-(--banner-height) bg-warning-tint" />,
);
