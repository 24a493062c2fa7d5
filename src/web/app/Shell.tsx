import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { type Location, Outlet, ScrollRestoration, useNavigation } from "react-router";
import { signInRequest, useDropOnSignOut, useMe, useMyTopic } from "../features/accounts/session.ts";
import { queuedPost } from "../features/create/outbox.ts";
import { DemoBanner } from "../features/demo/DemoBanner.tsx";
import { currentBroadcast } from "../features/live/broadcast.ts";
import { reportRequest } from "../features/moderation/report-request.ts";
import { SuspensionNotice } from "../features/moderation/SuspensionNotice.tsx";
import { currentTrack } from "../features/music/current-track.ts";
import { useStayConnected } from "../features/people/queries.ts";
import { PostOverlays } from "../features/posts/PostOverlays.tsx";
import { useFocusOnNewPage } from "../lib/focus.ts";
import { lazyNamed } from "../lib/lazy.tsx";
import { useFreshness } from "../lib/push.ts";
import { isDisconnected } from "../lib/push-socket.ts";
import { apiQuery } from "../lib/queries.ts";
import { siteName } from "../lib/site-name.ts";
import { Badge } from "../ui/Badge.tsx";
import { SkipLink } from "../ui/SkipLink.tsx";
import { Toaster } from "../ui/Toaster.tsx";
import { DesktopNav } from "./DesktopNav.tsx";
import { FloatingCreate } from "./FloatingCreate.tsx";
import { MissingPartNotice } from "./MissingPartNotice.tsx";
import { PhoneNav } from "./PhoneNav.tsx";
import { TopBar } from "./TopBar.tsx";

const NowPlaying = lazyNamed("NowPlaying", () => import("../features/music/NowPlaying.tsx"));
const OnAirBar = lazyNamed("OnAirBar", () => import("../features/live/OnAirBar.tsx"));
const WaitingRoom = lazyNamed("WaitingRoom", () => import("./WaitingRoom.tsx"));
const ReportDialog = lazyNamed("ReportDialog", () => import("../features/moderation/ReportDialog.tsx"));
const SignInSheet = lazyNamed("SignInSheet", () => import("../features/accounts/SignInSheet.tsx"));
const PostSender = lazyNamed("PostSender", () => import("../features/create/PostSender.tsx"));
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
      {isDisconnected.use() && <Badge tone="solid">Reconnecting...</Badge>}
    </div>
  );
}

/** Every page that is loaded afresh has the key "default", so they would all share one position. */
const scrollKey = ({ key, pathname }: Location) => (key === "default" ? pathname : key);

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
  useFocusOnNewPage();
  useStayConnected();
  useFreshness(useMyTopic());
  useDropOnSignOut();
  useEffect(() => site && siteName.set(site.name), [site]);

  if (me && me.admission !== "admitted") return <WaitingRoom me={me} />;
  return (
    <>
      <header className="fixed inset-x-0 top-0 z-30 bg-white shadow-[0_1px_0_var(--color-line)]">
        <SkipLink to="content" className="top-2 left-2">
          Skip to content
        </SkipLink>
        {site?.demo && <DemoBanner />}
        <TopBar />
        <DesktopNav />
        <MissingPartNotice />
        {isLoadingPage && <div className="absolute inset-x-0 bottom-0 h-0.5 animate-pulse bg-fore" />}
        <ConnectionNotice />
        {broadcast && <OnAirBar broadcast={broadcast} />}
      </header>
      <main
        id="content"
        tabIndex={-1}
        className="flex min-h-dvh flex-col pt-(--header-height) pb-(--footer-height) outline-none"
      >
        <SuspensionNotice />
        <Outlet />
      </main>
      <PhoneNav />
      {track && <NowPlaying track={track} />}
      <FloatingCreate />
      <PostOverlays />
      {me && queued && <PostSender userId={me.id} queued={queued} />}
      {reported && <ReportDialog target={reported} />}
      {signIn && <SignInSheet request={signIn} />}
      {wantsAids && <InputAids />}
      <Toaster />
      <ScrollRestoration getKey={scrollKey} />
    </>
  );
}
