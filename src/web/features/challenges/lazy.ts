import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyEntryBox = lazyNamed("EntryBox", () => import("./EntryBox.tsx"));
