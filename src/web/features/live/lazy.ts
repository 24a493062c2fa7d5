import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyOnAirBar = lazyNamed("OnAirBar", () => import("./OnAirBar.tsx"));
export const LazyLiveGrid = lazyNamed("LiveGrid", () => import("./LiveGrid.tsx"));
