import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyEmbedDialog = lazyNamed("EmbedDialog", () => import("./EmbedDialog.tsx"));
export const LazyVideoDialog = lazyNamed("VideoDialog", () => import("./VideoDialog.tsx"));
export const LazyToPost = lazyNamed("ToPost", () => import("./ToPost.tsx"));
