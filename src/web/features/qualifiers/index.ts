export { LazyQualifierPanel as QualifierPanel } from "./lazy.ts";
export { qualifiersFeature } from "./routes.ts";
