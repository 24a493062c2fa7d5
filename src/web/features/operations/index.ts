export { isFeedbackOpen } from "./feedback/request.ts";
export { LazyFeedbackDialog } from "./lazy.ts";
export { operationsFeature } from "./routes.ts";
