export { privacyFeature } from "./routes.ts";
