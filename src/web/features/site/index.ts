export { DemoBanner } from "./DemoBanner.tsx";
export { loadPromos, Promos } from "./promos/Promos.tsx";
export { siteFeature } from "./routes.ts";
