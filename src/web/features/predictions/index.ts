export { predictionsFeature } from "./routes.ts";
