import { clsx } from "clsx";
import { RotateCw } from "lucide-react";
import { type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import type { Media } from "../../contract/api/media.ts";
import { t } from "../../contract/words.ts";
import { servedFacts } from "../lib/hydration.ts";
import { useInView } from "../lib/in-view.ts";
import { Button } from "../ui/Button.tsx";
import { useIsUnderCover } from "../ui/cover.tsx";
import { Backdrop } from "./Backdrop.tsx";
import { Captions } from "./Captions.tsx";
import { usePlay } from "./use-play.ts";
import { useSource } from "./use-source.ts";

const RETRY_MS = 2_500;
const MAX_RETRIES = 60;

/** For a clip that the reader came across, rather than chose to watch. */
export const CARD_VOLUME = 0.5;

export interface PlayerHandle {
  seek(seconds: number): void;
  /** Hears the position until the returned function is called. */
  onTime(listener: (seconds: number) => void): () => void;
  /** Call it within a tap. Safari lets a video take the sound later only if a tap has started that very one. */
  allowSound(): void;
  replay(): void;
  enterFullScreen(): void;
  isFullScreen(): boolean;
}

interface ClipPlayerProps {
  clip: Media;
  label: string;
  /** It also pauses while it is off screen or covered. */
  playing: boolean;
  /** For a caller that knows, since watching for it costs a frame or two. */
  isOnScreen?: boolean;
  /** Whether its frame has grown, and may need a sharper file. */
  isLarge?: boolean;
  muted?: boolean;
  volume?: number;
  /** Fills the frame, as cards may. Otherwise all of the clip shows, over a blurred copy. */
  crop?: boolean;
  /** Padding from here keeps the clip clear of whatever cuts into the frame. */
  className?: string;
  /** Fetches the clip before it is played. */
  loadsAhead?: boolean;
  /** Shows only the poster, and lets go of the file. */
  isUnloaded?: boolean;
  /** On a served page, it starts before the app has loaded. */
  startsEarly?: boolean;
  /** Where this browser saves the choice that can forbid that. */
  autoplayKey?: string;
  showsProgress?: boolean;
  /** Hears how far playback has come, from 0 to 1. */
  onProgress?(share: number): void;
  /** With this it plays once, in place of looping. */
  onEnded?(): void;
  /** The browser won't start it with sound until the reader has touched the page. */
  onSoundRefused?(): void;
  ref?: Ref<PlayerHandle>;
}

export function enterFullScreen(video: HTMLVideoElement & { webkitEnterFullscreen?(): void }): void {
  // An iPhone has only its own call.
  if (!document.fullscreenEnabled) video.webkitEnterFullscreen?.();
  else video.requestFullscreen().catch(() => {});
}

/** A looping clip. Its poster shows first, and stays while a file that failed to load is tried again. */
export function ClipPlayer(props: ClipPlayerProps) {
  const {
    clip,
    label,
    playing,
    muted = true,
    volume = 1,
    crop,
    className,
    loadsAhead,
    showsProgress,
    onProgress,
    ref,
  } = props;
  const progress = useRef<HTMLDivElement>(null);
  const video = useRef<HTMLVideoElement & { webkitDisplayingFullscreen?: boolean }>(null);
  const inView = useInView(video);
  const [failures, setFailures] = useState(0);
  const [isFullScreen, setFullScreen] = useState(false);
  const isUnderCover = useIsUnderCover();
  const shouldPlay = playing && !isUnderCover && (props.isOnScreen || inView || isFullScreen);
  useSource(video, clip, { isFullScreen, isLarge: props.isLarge, isUnloaded: props.isUnloaded });

  useEffect(() => {
    const onChange = () => setFullScreen(document.fullscreenElement === video.current);
    document.addEventListener("fullscreenchange", onChange);
    return () => document.removeEventListener("fullscreenchange", onChange);
  }, []);

  useEffect(() => {
    if (video.current) video.current.volume = volume;
  }, [volume]);

  useImperativeHandle(ref, () => ({
    seek(seconds) {
      if (video.current) video.current.currentTime = seconds;
    },
    onTime(listener) {
      const listening = new AbortController();
      video.current?.addEventListener(
        "timeupdate",
        () => listener(video.current?.currentTime ?? 0),
        listening,
      );
      return () => listening.abort();
    },
    allowSound() {
      video.current?.play().catch(() => {});
      if (!shouldPlay) video.current?.pause();
    },
    replay: () => void video.current?.play().catch(() => {}),
    isFullScreen: () => isFullScreen || Boolean(video.current?.webkitDisplayingFullscreen),
    enterFullScreen() {
      if (video.current) enterFullScreen(video.current);
    },
  }));

  usePlay(video, { playing: shouldPlay, muted, onSoundRefused: props.onSoundRefused });

  function noteProgress({ currentTime, duration }: HTMLVideoElement) {
    const share = duration ? Math.min(1, currentTime / duration) : 0;
    // Set directly: rendering four times a second for a bar would be waste.
    if (progress.current) progress.current.style.width = `${share * 100}%`;
    if (shouldPlay) onProgress?.(share);
  }

  useEffect(() => {
    if (failures === 0 || failures > MAX_RETRIES) return;
    const timer = setTimeout(() => video.current?.load(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [failures]);

  const poster = clip.posterUrl ?? undefined;
  return (
    <div className={clsx("relative size-full overflow-hidden bg-raised", className)}>
      {crop ? (
        <img src={poster} alt="" loading="lazy" className="absolute inset-0 size-full object-cover" />
      ) : (
        <Backdrop clip={clip} />
      )}
      <video
        ref={video}
        // A cropped clip has its poster behind it, which unlike this one is fetched only near the screen.
        poster={crop ? undefined : poster}
        aria-label={clip.altText ? `${label}: ${clip.altText}` : label}
        data-early-src={props.startsEarly && servedFacts() ? clip.renditions[0]?.url : undefined}
        data-early-choice={servedFacts() && props.autoplayKey}
        controls={isFullScreen}
        muted={muted}
        autoPlay={shouldPlay}
        preload={shouldPlay || loadsAhead ? "auto" : "none"}
        onTimeUpdate={({ currentTarget }) => noteProgress(currentTarget)}
        loop={!props.onEnded}
        onEnded={props.onEnded}
        playsInline
        onError={() => setFailures(failures + 1)}
        onLoadedData={() => setFailures(0)}
        className={clsx("relative size-full", crop ? "object-cover" : "object-contain")}
      >
        <Captions clip={clip} />
      </video>
      {showsProgress && (
        <div className="pointer-events-none absolute inset-x-4 bottom-3 z-20 h-[3px] rounded-full bg-white/35">
          <div ref={progress} className="h-full w-0 rounded-full bg-white" />
        </div>
      )}
      {failures > MAX_RETRIES && (
        <div className="absolute inset-0 grid place-items-center">
          <Button variant="scrim" small onClick={() => setFailures(1)}>
            <RotateCw /> {t("Try again")}
          </Button>
        </div>
      )}
    </div>
  );
}
