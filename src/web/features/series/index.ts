export { seriesFeature } from "./routes.ts";
export { SeriesCard } from "./SeriesCard.tsx";
export { SeriesLinks } from "./SeriesLinks.tsx";
