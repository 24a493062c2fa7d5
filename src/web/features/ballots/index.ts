export { GuestResults } from "./my-votes/GuestResults.tsx";
export { ballotsFeature } from "./routes.ts";
