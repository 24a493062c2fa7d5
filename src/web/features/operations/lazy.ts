import { lazyNamed } from "../../lib/lazy.tsx";

export const LazyFeedbackDialog = lazyNamed("FeedbackDialog", () => import("./feedback/FeedbackDialog.tsx"));
