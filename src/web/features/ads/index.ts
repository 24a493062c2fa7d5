export { LazyAdColumn, LazyFeedAdCard, LazySponsoredStrip } from "./lazy.ts";
export { adsFeature } from "./routes.ts";
export { adAfter, useAds } from "./use-ads.ts";
