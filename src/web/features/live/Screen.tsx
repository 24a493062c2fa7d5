import { Maximize, Minimize, Volume2, VolumeX } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Stream } from "../../../contract/api/live.ts";
import type { EndReason } from "../../../contract/live.ts";
import { t } from "../../../contract/words.ts";
import { enterFullScreen } from "../../player/ClipPlayer.tsx";
import { LivePlayer } from "../../player/live/LivePlayer.tsx";
import { WatchPlayer } from "../../player/WatchPlayer.tsx";
import { PauseButton, useAutoplay } from "../../ui/autoplay.tsx";
import { Button, ButtonLink, IconButton } from "../../ui/Button.tsx";
import { EmptyState } from "../../ui/States.tsx";
import { StreamOverlay } from "./audience/StreamOverlay.tsx";
import { TicketGate } from "./audience/TicketGate.tsx";
import { CameraPreview } from "./CameraPreview.tsx";
import { StreamBadges } from "./StreamBadges.tsx";

const ENDINGS: Record<EndReason, string> = {
  owner: t("If there is a replay, it appears here once it is ready."),
  abandoned: t("It was off air for too long."),
  too_long: t("It reached the longest that a stream may run."),
  moderator: t("A moderator ended it."),
  battle_over: t("The battle is over."),
  switched_off: t("The site switched off live streams."),
};

function Watch({ stream }: { stream: Stream }) {
  const [isMuted, setMuted] = useState(true);
  const autoplay = useAutoplay(true);
  const [isFullScreen, setFullScreen] = useState(false);
  const player = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const onChange = () => setFullScreen(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", onChange);
    return () => document.removeEventListener("fullscreenchange", onChange);
  }, []);

  function toggleFullScreen(): void {
    const video = player.current?.querySelector("video");
    if (isFullScreen) document.exitFullscreen();
    // The whole frame, where the browser can, so that reactions and tips still show.
    else if (document.fullscreenEnabled) player.current?.parentElement?.requestFullscreen().catch(() => {});
    else if (video) enterFullScreen(video);
  }

  return (
    <div ref={player} className="absolute inset-0">
      <LivePlayer
        streamId={stream.id}
        label={stream.title}
        playing={autoplay.playing}
        muted={isMuted}
        onSoundRefused={() => setMuted(true)}
      />
      {stream.onAir && (
        <div className="absolute inset-x-3 bottom-3 z-10 flex gap-2">
          <PauseButton autoplay={autoplay} variant="scrim" small />
          <Button variant="scrim" small className="mr-auto" onClick={() => setMuted(!isMuted)}>
            {isMuted ? <VolumeX /> : <Volume2 />} {isMuted ? t("Turn sound on") : t("Turn sound off")}
          </Button>
          <IconButton
            icon={isFullScreen ? Minimize : Maximize}
            label={isFullScreen ? t("Exit full screen") : t("Full screen")}
            variant="scrim"
            small
            onClick={toggleFullScreen}
          />
        </div>
      )}
    </div>
  );
}

function Picture({ stream, camera }: { stream: Stream; camera?: MediaStream }) {
  if (!stream.mayWatch) return <TicketGate stream={stream} />;
  if (stream.isReplay && stream.replay) return <WatchPlayer clip={stream.replay} label={stream.title} />;
  if (stream.status === "ended") {
    return (
      <EmptyState
        as="h2"
        sticker="movie-camera"
        title={t("This stream has ended")}
        text={ENDINGS[stream.endReason ?? "owner"]}
        className="size-full rounded-none"
      >
        <ButtonLink to="/live">{t("More live videos")}</ButtonLink>
      </EmptyState>
    );
  }
  if (!camera) return <Watch stream={stream} />;
  return (
    <div className="absolute inset-0">
      <CameraPreview media={camera} />
    </div>
  );
}

/** The stream, its replay, or for the tab that sends it, the `camera`. */
export function Screen({ stream, camera }: { stream: Stream; camera?: MediaStream }) {
  return (
    <div className="stage relative grid aspect-square w-full overflow-hidden sm:aspect-video sm:max-h-[58dvh] sm:rounded-card">
      <Picture stream={stream} camera={camera} />
      <StreamOverlay stream={stream} />
      <StreamBadges stream={stream} className="top-2" />
    </div>
  );
}
