// For the first screens, which would otherwise load the dialogs' library before anyone opens one.
import { lazyNamed } from "../lib/lazy.tsx";

export const LazyDialog = lazyNamed("Dialog", () => import("./Dialog.tsx"));
export const LazyConfirmDialog = lazyNamed("ConfirmDialog", () => import("./Dialog.tsx"));
