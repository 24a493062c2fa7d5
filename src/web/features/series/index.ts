export { SeriesCard } from "./SeriesCard.tsx";
export { seriesFeature } from "./routes.ts";
export { SeriesLinks } from "./SeriesLinks.tsx";
