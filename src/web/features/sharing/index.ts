export { LazyEmbedDialog, LazyToPost, LazyVideoDialog } from "./lazy.ts";
