import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Outlet, useMatches, useNavigation } from "react-router";
import { PRESETS } from "../../contract/features.ts";
import { t } from "../../contract/words.ts";
import {
  LazySignInSheet,
  signInRequest,
  useDropOnSignOut,
  useMe,
  useMyTopic,
} from "../features/accounts/index.ts";
import { currentBroadcast, LazyOnAirBar } from "../features/live/index.ts";
import { LazyReportDialog, LazySuspensionNotice, reportRequest } from "../features/moderation/index.ts";
import { currentTrack, LazyNowPlaying } from "../features/music/index.ts";
import { LazyPostSender, PostOverlays, queuedPost } from "../features/posts/index.ts";
import { LazyDemoBanner, useOwnLanguage } from "../features/site/index.ts";
import { useStayConnected } from "../features/social/index.ts";
import type { PageHandle } from "../lib/feature.tsx";
import { SiteFeatures } from "../lib/features.tsx";
import { useFocusOnNewPage } from "../lib/focus.ts";
import { lazyNamed } from "../lib/lazy.tsx";
import { useFreshness } from "../lib/push.ts";
import { isDisconnected } from "../lib/push-socket.ts";
import { apiQuery } from "../lib/queries.ts";
import { Badge } from "../ui/Badge.tsx";
import { NotFound } from "../ui/NotFound.tsx";
import { SkipLink } from "../ui/SkipLink.tsx";
import { DesktopNav } from "./DesktopNav.tsx";
import { MissingPartNotice } from "./MissingPartNotice.tsx";
import { PhoneNav } from "./PhoneNav.tsx";
import { ScrollPosition } from "./ScrollPosition.tsx";
import { TopBar } from "./TopBar.tsx";

const WaitingRoom = lazyNamed("WaitingRoom", () => import("./WaitingRoom.tsx"));
// Fetched as soon as the shell is up, not at the first toast, which may be to say that the site is unreachable.
const Toaster = lazyNamed("Toaster", () => import("../ui/Toaster.tsx"));
const InputAids = lazyNamed("InputAids", () => import("./InputAids.tsx"));

function useHasMouseOrKeys(): boolean {
  const [wasUsed, setUsed] = useState(false);
  useEffect(() => {
    for (const use of ["mousemove", "keydown"]) addEventListener(use, () => setUsed(true), { once: true });
  }, []);
  return wasUsed;
}

function ConnectionNotice() {
  return (
    <div role="status" className="pointer-events-none absolute inset-x-0 top-full mt-2 flex justify-center">
      {isDisconnected.use() && <Badge tone="solid">{t("Reconnecting...")}</Badge>}
    </div>
  );
}

export function Shell() {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const isLoadingPage = useNavigation().state === "loading";
  const signIn = signInRequest.use();
  const reported = reportRequest.use();
  const track = currentTrack.use();
  const broadcast = currentBroadcast.use();
  const wantsAids = useHasMouseOrKeys();
  const queued = queuedPost.use();
  const me = useMe();
  const features = site?.features ?? PRESETS.everything;
  const { needs }: PageHandle = useMatches().at(-1)?.handle ?? {};
  useFocusOnNewPage();
  useStayConnected();
  useFreshness(useMyTopic());
  useDropOnSignOut();
  useOwnLanguage();

  if (me && me.admission !== "admitted") return <WaitingRoom me={me} />;
  return (
    <SiteFeatures value={features}>
      <header className="fixed inset-x-0 top-0 z-30 bg-back shadow-[0_1px_0_var(--color-line)]">
        <SkipLink to="content" className="top-2 left-2">
          {t("Skip to content")}
        </SkipLink>
        {site?.demo && <LazyDemoBanner />}
        <TopBar />
        <DesktopNav />
        <MissingPartNotice />
        {isLoadingPage && <div className="absolute inset-x-0 bottom-0 h-0.5 animate-pulse bg-fore" />}
        <ConnectionNotice />
        {broadcast && <LazyOnAirBar broadcast={broadcast} />}
      </header>
      <main
        id="content"
        tabIndex={-1}
        className="flex min-h-dvh flex-col pt-(--header-height) pb-(--footer-height) outline-none"
      >
        {me?.isSuspended && <LazySuspensionNotice />}
        {needs && !features[needs] ? <NotFound /> : <Outlet />}
      </main>
      <PhoneNav />
      {track && <LazyNowPlaying track={track} />}
      <PostOverlays />
      {me && queued && <LazyPostSender userId={me.id} queued={queued} />}
      {reported && <LazyReportDialog target={reported} />}
      {signIn && <LazySignInSheet request={signIn} />}
      {wantsAids && <InputAids />}
      <Toaster />
      <ScrollPosition />
    </SiteFeatures>
  );
}
