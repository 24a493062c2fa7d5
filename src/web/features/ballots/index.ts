export { ballotsFeature } from "./routes.ts";
