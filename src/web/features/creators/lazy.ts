import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyOfferDialog = lazyNamed("OfferDialog", () => import("./partnerships/OfferDialog.tsx"));
