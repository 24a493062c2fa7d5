import { useIsDesktop } from "../../lib/media-query.ts";
import { useMe } from "../accounts/session.ts";
import { AdColumn } from "../ads/placements.tsx";
import { ChallengeList } from "../challenges/ChallengeList.tsx";
import { LegalLinks } from "../legal/LegalLinks.tsx";
import { TrendingMusic } from "../music/TrendingMusic.tsx";
import { StoriesStrip } from "../stories/StoriesStrip.tsx";
import { VoicePanel } from "../voice/VoicePanel.tsx";
import { Connections } from "./Connections.tsx";
import { CreateZone } from "./CreateZone.tsx";
import { Feed } from "./Feed.tsx";
import { Promos } from "./Promos.tsx";
import { SocialHub } from "./SocialHub.tsx";
import { SuggestedCreators } from "./SuggestedCreators.tsx";

const SIDE_COLUMN = "flex min-w-0 flex-col gap-7";

export function HomePage() {
  const me = useMe();
  const isDesktop = useIsDesktop();
  return (
    <div className="page grid grid-cols-1 items-start gap-x-6 py-3 lg:grid-cols-[14rem_1fr_16rem] lg:py-6 xl:grid-cols-[16rem_1fr_18rem] xl:gap-x-9">
      <h1 className="sr-only">Home</h1>
      {isDesktop && (
        <div className={`${SIDE_COLUMN} sticky top-[calc(var(--header-height)+1.5rem)] has-data-ads:static`}>
          <SocialHub />
          <CreateZone />
          <AdColumn />
        </div>
      )}
      <div className="flex min-w-0 flex-col gap-3 lg:gap-5">
        <Promos />
        <StoriesStrip />
        <ChallengeList inRow />
        <Feed />
      </div>
      {isDesktop && (
        <div className={SIDE_COLUMN}>
          <VoicePanel />
          {me && <Connections me={me} />}
          <TrendingMusic />
          <SuggestedCreators />
          <LegalLinks />
        </div>
      )}
    </div>
  );
}
