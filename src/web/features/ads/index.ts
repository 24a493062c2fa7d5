export { LazyAdColumn, LazyFeedAd, LazySponsoredStrip } from "./lazy.ts";
export { adsFeature } from "./routes.ts";
