import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyAdColumn = lazyNamed("AdColumn", () => import("./placements.tsx"));
export const LazySponsoredStrip = lazyNamed("SponsoredStrip", () => import("./placements.tsx"));
export const LazyFeedAd = lazyNamed("FeedAd", () => import("./placements.tsx"));
