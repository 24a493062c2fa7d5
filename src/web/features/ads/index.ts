export { FeedAdCard } from "./AdCard.tsx";
export { AdColumn, adAfter, SponsoredStrip } from "./placements.tsx";
export { adsFeature } from "./routes.ts";
export { useAds } from "./use-ads.ts";
