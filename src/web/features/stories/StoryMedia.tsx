import { LoaderCircle } from "lucide-react";
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Media } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { Backdrop } from "../../player/Backdrop.tsx";
import { Captions } from "../../player/Captions.tsx";
import { Photo } from "../../player/Photo.tsx";
import { usePlay } from "../../player/use-play.ts";
import { useSource } from "../../player/use-source.ts";
import { storiesMuted } from "./StoryHeader.tsx";

const STILL_MS = 6_000;
/** A longer gap between frames means that the tab was hidden, and nobody was looking. */
const LONGEST_FRAME_MS = 250;

interface PlaybackProps {
  media: Media;
  bar: RefObject<HTMLDivElement | null>;
  playing: boolean;
  onEnd(): void;
}

/** Fills the bar on every frame, without rendering. `shareDone` says how far the story is, from 0 to 1. */
function useProgress({ bar, playing, onEnd }: PlaybackProps, shareDone: (frameMs: number) => number): void {
  const advance = useEffectEvent((frameMs: number) => {
    const share = Math.min(1, shareDone(frameMs));
    if (bar.current) bar.current.style.scale = `${share} 1`;
    if (share === 1) onEnd();
    return share < 1;
  });

  useEffect(() => {
    if (!playing) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function onFrame(time) {
      if (advance(Math.min(time - last, LONGEST_FRAME_MS))) frame = requestAnimationFrame(onFrame);
      last = time;
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);
}

function StillStory(props: PlaybackProps) {
  const [isLoading, setLoading] = useState(true);
  const shownMs = useRef(0);
  useProgress({ ...props, playing: props.playing && !isLoading }, (frameMs) => {
    // Played again after its end, it starts over.
    shownMs.current = shownMs.current < STILL_MS ? shownMs.current + frameMs : 0;
    return shownMs.current / STILL_MS;
  });
  // Its time starts once the photo itself, and not its placeholder, has arrived or failed.
  const onSettled = ({ target }: { target: EventTarget }) => {
    if (target instanceof HTMLImageElement && target.src !== props.media.placeholder) setLoading(false);
  };
  return (
    <div className="size-full" onLoadCapture={onSettled} onErrorCapture={onSettled}>
      <Photo photo={props.media} sizes="(min-width: 40rem) 50vh, 100vw" />
    </div>
  );
}

function VideoStory({ onError, ...props }: PlaybackProps & { onError(): void }) {
  const { media, playing } = props;
  const video = useRef<HTMLVideoElement>(null);
  useSource(video, media);
  useProgress(props, () => {
    const { ended, currentTime = 0, duration = 0 } = video.current ?? {};
    return ended ? 1 : currentTime / (duration || Number.POSITIVE_INFINITY);
  });

  const muted = storiesMuted.use();
  usePlay(video, { playing, muted, onSoundRefused: () => storiesMuted.set(true) });

  return (
    <>
      <Backdrop clip={media} />
      <video
        ref={video}
        poster={media.posterUrl ?? undefined}
        aria-label={media.altText || t("Story video")}
        muted={muted}
        autoPlay={playing}
        playsInline
        onError={onError}
        className="relative size-full object-contain"
      >
        <Captions clip={media} />
      </video>
    </>
  );
}

function Content(props: PlaybackProps) {
  const { media } = props;
  const [hasFailed, setFailed] = useState(false);
  if (media.status !== "ready") {
    return (
      <p
        role="status"
        className="flex size-full flex-col items-center justify-center gap-3 p-8 text-center text-lg"
      >
        {media.status === "processing" && <LoaderCircle className="animate-spin text-d2" />}
        {media.error ?? t("Processing. Others see this story as soon as it is ready.")}
      </p>
    );
  }
  if (media.kind === "image") return <StillStory {...props} />;
  if (!hasFailed) return <VideoStory {...props} onError={() => setFailed(true)} />;
  return (
    <>
      <StillStory {...props} media={{ ...media, url: media.posterUrl }} />
      <p role="status" className="absolute inset-x-0 bottom-0 bg-ink/75 p-2 text-center text-sm">
        {t("This video can't be played just now.")}
      </p>
    </>
  );
}

/** All of a story's photo or clip. A clip that won't load is timed as a photo of its poster. */
export function StoryMedia(props: PlaybackProps) {
  return (
    <div className="absolute inset-0 overflow-hidden bg-raised sm:rounded-card">
      <Content {...props} />
    </div>
  );
}
