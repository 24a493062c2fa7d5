import { type RefObject, useEffectEvent, useLayoutEffect } from "react";
import { noteAutoplayRefused } from "../ui/autoplay.tsx";

interface Wish {
  playing: boolean;
  muted: boolean;
  /** Changes when the video has a new source, which has to be started again. */
  source?: unknown;
  /** The browser won't start it with sound until the reader has touched the page. */
  onSoundRefused?(): void;
}

/** Plays and pauses a video. A layout effect runs within the tap that caused it, as browsers demand. */
export function usePlay(video: RefObject<HTMLVideoElement | null>, wish: Wish): void {
  // Any other failure leaves the poster, which is the right thing to show.
  const onFailure = useEffectEvent(({ name }: Error, wasMuted: boolean) => {
    if (name !== "NotAllowedError") return;
    if (!wasMuted && wish.onSoundRefused) wish.onSoundRefused();
    else noteAutoplayRefused();
  });

  const { playing, muted, source } = wish;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new source is a reason to try again
  useLayoutEffect(() => {
    if (playing) video.current?.play().catch((error) => onFailure(error, muted));
    else video.current?.pause();
  }, [playing, muted, source]);
}
