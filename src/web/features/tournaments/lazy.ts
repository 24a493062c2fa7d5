import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyMatchBanner = lazyNamed("MatchBanner", () => import("./MatchBanner.tsx"));
