export { integrationsFeature } from "./routes.ts";
