export { useOwnLanguage } from "./language/use-own-language.ts";
export { LazyDemoBanner } from "./lazy.tsx";
export { HomeBanner } from "./look/HomeBanner.tsx";
export { loadPromos, Promos } from "./promos/Promos.tsx";
export { siteFeature } from "./routes.ts";
