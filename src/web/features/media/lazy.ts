import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyUnsentClip = lazyNamed("UnsentClip", () => import("./UnsentClip.tsx"));
export const LazyCaptionsDialog = lazyNamed("CaptionsDialog", () => import("./tools/CaptionsDialog.tsx"));
export const LazyCaptionsButtons = lazyNamed("CaptionsButtons", () => import("./tools/CaptionsButtons.tsx"));
