import { clsx } from "clsx";
import { RotateCw } from "lucide-react";
import { type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import type { Media } from "../../contract/api/media.ts";
import { useInView } from "../lib/in-view.ts";
import { Button } from "../ui/Button.tsx";
import { Captions } from "./Captions.tsx";
import { useSource } from "./use-source.ts";

const RETRY_MS = 2_500;
const MAX_RETRIES = 60;

export interface PlayerHandle {
  restart(): void;
  enterFullScreen(): void;
}

interface ClipPlayerProps {
  clip: Media;
  label: string;
  /** It also pauses while it is off screen. */
  playing: boolean;
  muted?: boolean;
  /** Fills the frame, as cards may. Otherwise all of the clip shows, over a blurred copy. */
  crop?: boolean;
  /** Padding from here keeps the clip clear of whatever cuts into the frame. */
  className?: string;
  ref?: Ref<PlayerHandle>;
}

function enterFullScreen(video: HTMLVideoElement & { webkitEnterFullscreen?(): void }): void {
  // An iPhone has only its own call.
  if (!document.fullscreenEnabled) video.webkitEnterFullscreen?.();
  else video.requestFullscreen().catch(() => {});
}

/** A looping clip. Its poster shows first, and stays while a file that failed to load is tried again. */
export function ClipPlayer({ clip, label, playing, muted = true, crop, className, ref }: ClipPlayerProps) {
  const video = useRef<HTMLVideoElement>(null);
  const inView = useInView(video);
  const [failures, setFailures] = useState(0);
  const [isFullScreen, setFullScreen] = useState(false);
  const shouldPlay = playing && (inView || isFullScreen);
  useSource(video, clip, isFullScreen);

  useEffect(() => {
    const onChange = () => setFullScreen(document.fullscreenElement === video.current);
    document.addEventListener("fullscreenchange", onChange);
    return () => document.removeEventListener("fullscreenchange", onChange);
  }, []);

  useImperativeHandle(ref, () => ({
    restart() {
      if (video.current) video.current.currentTime = 0;
    },
    enterFullScreen() {
      if (video.current) enterFullScreen(video.current);
    },
  }));

  useEffect(() => {
    // A refusal to play leaves the poster, which is the right thing to show.
    if (shouldPlay) video.current?.play().catch(() => {});
    else video.current?.pause();
  }, [shouldPlay]);

  useEffect(() => {
    if (failures === 0 || failures > MAX_RETRIES) return;
    const timer = setTimeout(() => video.current?.load(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [failures]);

  const poster = clip.posterUrl ?? undefined;
  return (
    <div className={clsx("relative size-full overflow-hidden bg-raised", className)}>
      <img
        src={clip.placeholder ?? poster}
        alt=""
        className="absolute inset-0 size-full scale-125 object-cover blur-2xl brightness-50"
      />
      <video
        ref={video}
        poster={poster}
        aria-label={clip.altText ? `${label}: ${clip.altText}` : label}
        controls={isFullScreen}
        muted={muted}
        autoPlay={shouldPlay}
        preload={shouldPlay ? "auto" : "none"}
        loop
        playsInline
        onError={() => setFailures(failures + 1)}
        onLoadedData={() => setFailures(0)}
        className={clsx("relative size-full", crop ? "object-cover" : "object-contain")}
      >
        <Captions clip={clip} />
      </video>
      {failures > MAX_RETRIES && (
        <div className="absolute inset-0 grid place-items-center">
          <Button variant="scrim" small onClick={() => setFailures(1)}>
            <RotateCw /> Try again
          </Button>
        </div>
      )}
    </div>
  );
}
