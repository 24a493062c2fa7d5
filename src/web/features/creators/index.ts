export { LazyOfferDialog } from "./lazy.ts";
export { creatorsFeature } from "./routes.ts";
