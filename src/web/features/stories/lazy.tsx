import { lazyNamed } from "../../lib/lazy.tsx";
import { Skeletons } from "../../ui/States.tsx";

/** As tall as the strip, so that the feed doesn't move when it comes. */
const skeleton = (
  <div className="flex gap-1 pb-5 lg:gap-2">
    <Skeletons count={9} className="mx-0.5 size-16 shrink-0 rounded-full" />
  </div>
);

export const LazyStoriesStrip = lazyNamed("StoriesStrip", () => import("./StoriesStrip.tsx"), skeleton);
