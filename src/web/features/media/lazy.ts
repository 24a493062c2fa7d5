import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyUnsentClip = lazyNamed("UnsentClip", () => import("./UnsentClip.tsx"));
