import { t } from "../../../contract/words.ts";
import { GuestResults } from "../../features/ballots/index.ts";
import { Feed, loadFeed } from "../../features/feed/index.ts";
import { HomeBanner, loadPromos, Promos } from "../../features/site/index.ts";
import { LazyStoriesStrip } from "../../features/stories/index.ts";
import { IfOn } from "../../lib/features.tsx";
import { lazyNamed } from "../../lib/lazy.tsx";
import { serverLoader } from "../../lib/loader.ts";
import { useLook } from "../../lib/look.ts";
import { useIsDesktop } from "../../lib/media-query.ts";
import { SkipLink } from "../../ui/SkipLink.tsx";
import { Skeletons } from "../../ui/States.tsx";
import { JudgeLink } from "./JudgeLink.tsx";

const skeleton = (
  <div className="flex flex-col gap-7">
    <Skeletons count={3} className="h-56 rounded-card" />
  </div>
);
const LeftColumn = lazyNamed("LeftColumn", () => import("./SideColumns.tsx"), skeleton);
const RightColumn = lazyNamed("RightColumn", () => import("./SideColumns.tsx"), skeleton);
const Contests = lazyNamed("Contests", () => import("./Contests.tsx"));

export function HomePage() {
  // Only one of the two fits above the first clip.
  const hasBanner = Boolean(useLook()?.banner);
  const isDesktop = useIsDesktop();
  return (
    <div className="page grid grid-cols-1 items-start gap-x-6 py-2.5 lg:grid-cols-[14rem_1fr_16rem] lg:py-5 xl:grid-cols-[16rem_1fr_18rem] xl:gap-x-9">
      <h1 className="sr-only">{t("Home")}</h1>
      <SkipLink to="feed">{t("Skip to the feed")}</SkipLink>
      {isDesktop && <LeftColumn />}
      <div className="flex min-w-0 flex-col gap-2.5 lg:col-start-2 lg:gap-4">
        {hasBanner ? <HomeBanner /> : <Promos />}
        <div className="no-scrollbar flex items-start gap-2 overflow-x-auto lg:gap-3">
          <JudgeLink />
          <IfOn feature="stories">
            <LazyStoriesStrip />
          </IfOn>
        </div>
        <GuestResults />
        <div id="feed" tabIndex={-1} className="outline-none">
          {/* The feed grows as it is read, so Tab alone would never get to the column after it. */}
          {isDesktop && <SkipLink to="after-feed">{t("Skip past the feed")}</SkipLink>}
          <Feed>
            {hasBanner && <Promos />}
            <Contests />
          </Feed>
        </div>
      </div>
      {isDesktop && <RightColumn />}
    </div>
  );
}

export const loader = serverLoader((visit) => Promise.all([loadPromos(visit), loadFeed(visit)]));
