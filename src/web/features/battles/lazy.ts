import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyOutageNote = lazyNamed("OutageNote", () => import("./parts/OutageNote.tsx"));
export const LazyReviewCard = lazyNamed("ReviewCard", () => import("./review/ReviewCard.tsx"));
export const LazyEditTermsDialog = lazyNamed("EditTermsDialog", () => import("./forms/EditTermsDialog.tsx"));
export const LazyDisplayLinks = lazyNamed("DisplayLinks", () => import("./display/DisplayLinks.tsx"));
