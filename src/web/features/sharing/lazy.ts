import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyEmbedDialog = lazyNamed("EmbedDialog", () => import("./EmbedDialog.tsx"));
