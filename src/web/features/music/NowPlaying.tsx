import { X } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link } from "react-router";
import type { Track } from "../../../contract/api/music.ts";
import { t } from "../../../contract/words.ts";
import { useControls } from "../../lib/controls.ts";
import { useFeatures } from "../../lib/features.tsx";
import { formatCountdown } from "../../lib/format.ts";
import { PositionSlider } from "../../player/PositionSlider.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Cover } from "./Cover.tsx";
import { ListenButton } from "./controls.tsx";
import { pauseMusic, playedSeconds, playTrack, seekMusic, stopMusic } from "./player.ts";
import { trackPath } from "./tracks.ts";

function Position({ duration }: { duration: number }) {
  const seconds = playedSeconds.use();
  return (
    <>
      <PositionSlider
        seconds={seconds}
        duration={duration}
        onSeek={seekMusic}
        className="h-9 w-20 accent-fore sm:w-auto sm:flex-1"
      />
      <span className="text-sm tabular-nums text-muted max-sm:hidden">
        {formatCountdown(seconds)} / {formatCountdown(duration)}
      </span>
    </>
  );
}

/** While this shows, theme.css makes room for it in the footer, so it covers nothing. */
export function NowPlaying({ track }: { track: Track }) {
  const bar = useRef<HTMLElement>(null);
  const { music } = useFeatures();
  useEffect(() => {
    if (!music) stopMusic();
  }, [music]);
  useControls({ setMuted: (isMuted) => (isMuted ? pauseMusic() : playTrack(track)) }, bar);
  return (
    <section
      ref={bar}
      aria-label={t("Now playing")}
      data-now-playing
      className="stage fixed inset-x-0 bottom-[calc(var(--footer-height)-var(--player-height))] z-30 h-(--player-height)"
    >
      <div className="page flex h-full max-w-3xl items-center gap-2.5">
        <Link to={trackPath(track.id)} className="flex min-w-0 flex-1 items-center gap-2.5 rounded-badge">
          <Cover track={track} className="size-10 rounded-badge" />
          <span className="min-w-0 *:block *:truncate">
            <bdi className="font-bold">{track.title}</bdi>
            <bdi className="text-sm text-muted">{track.artist}</bdi>
          </span>
        </Link>
        <Position duration={track.duration ?? 0} />
        <ListenButton track={track} small />
        <IconButton icon={X} label={t("Stop the music")} variant="plain" small onClick={stopMusic} />
      </div>
    </section>
  );
}
