import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyAiAssist = lazyNamed("AiAssist", () => import("./AiAssist.tsx"));
export const LazyAiTools = lazyNamed("AiTools", () => import("./tools/AiTools.tsx"));
