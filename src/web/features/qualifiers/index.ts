export { LazyQualifierPanel } from "./lazy.ts";
export { qualifiersFeature } from "./routes.ts";
