export { watchersOf } from "./presence.ts";
