import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyNowPlaying = lazyNamed("NowPlaying", () => import("./NowPlaying.tsx"));
export const LazyTrendingMusic = lazyNamed("TrendingMusic", () => import("./TrendingMusic.tsx"));
