export { LazyEmbedDialog } from "./lazy.ts";
