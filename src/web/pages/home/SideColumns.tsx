// What Home shows beside the feed on a wide screen. A phone never loads this.

import { useMe } from "../../features/accounts/index.ts";
import { LazyAdColumn } from "../../features/ads/index.ts";
import { LazyTrendingMusic } from "../../features/music/index.ts";
import { LazyVoicePanel } from "../../features/speech/index.ts";
import { IfOn } from "../../lib/features.tsx";
import { LegalLinks } from "../../ui/LegalLinks.tsx";
import { Connections } from "./Connections.tsx";
import { CreateZone } from "./CreateZone.tsx";
import { SocialHub } from "./SocialHub.tsx";
import { SuggestedCreators } from "./SuggestedCreators.tsx";

const COLUMN = "flex min-w-0 animate-appear flex-col gap-7";

export function LeftColumn() {
  return (
    <div className={`${COLUMN} sticky top-[calc(var(--header-height)+1.5rem)] has-data-ads:static`}>
      <SocialHub />
      <CreateZone />
      <IfOn feature="ads">
        <LazyAdColumn />
      </IfOn>
    </div>
  );
}

export function RightColumn() {
  const me = useMe();
  return (
    <div id="after-feed" tabIndex={-1} className={`${COLUMN} outline-none`}>
      <IfOn feature="voice">
        <LazyVoicePanel />
      </IfOn>
      {me && <Connections me={me} />}
      <IfOn feature="music">
        <LazyTrendingMusic />
      </IfOn>
      <SuggestedCreators />
      <LegalLinks />
    </div>
  );
}
