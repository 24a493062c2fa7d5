import { lazyNamed } from "../../lib/lazy.tsx";
import { Skeleton } from "../../ui/States.tsx";

export const LazyOutageNote = lazyNamed("OutageNote", () => import("./parts/OutageNote.tsx"));
export const LazyReviewCard = lazyNamed("ReviewCard", () => import("./review/ReviewCard.tsx"));
export const LazyEditTermsDialog = lazyNamed("EditTermsDialog", () => import("./forms/EditTermsDialog.tsx"));
export const LazyDisplayLinks = lazyNamed("DisplayLinks", () => import("./display/DisplayLinks.tsx"));
export const LazyFeaturedBattle = lazyNamed(
  "FeaturedBattle",
  () => import("./list/FeaturedBattle.tsx"),
  <Skeleton className="h-120 rounded-card" />,
);
export const LazyClipTermsNote = lazyNamed("ClipTermsNote", () => import("./clip-terms/ClipTermsNote.tsx"));
export const LazyTakeUpButton = lazyNamed("TakeUpButton", () => import("./answers/TakeUpButton.tsx"));
