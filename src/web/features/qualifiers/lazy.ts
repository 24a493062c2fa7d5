import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyQualifierPanel = lazyNamed("QualifierPanel", () => import("./panel/QualifierPanel.tsx"));
