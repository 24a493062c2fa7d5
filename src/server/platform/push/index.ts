export { watchersOf, watchersOfAll } from "./presence.ts";
