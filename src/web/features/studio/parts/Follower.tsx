import { useEffect, useRef } from "react";
import { audioContext, createGain } from "../sound/audio.ts";

/** Further off than this, a seek is better than catching up. */
const LOST = 0.6;
const BEHIND = 0.05;
const CAUGHT_UP = 0.015;
const NUDGE = 0.2;
/** A player that reaches its very end starts again when told to play. */
const LAST_FRAME = 0.03;

interface FollowerProps {
  url?: string;
  time: number;
  isRolling: boolean;
  volume?: number;
  className: string;
}

function keepUp(video: HTMLVideoElement, time: number): void {
  const drift = time - video.currentTime;
  if (Math.abs(drift) > LOST) video.currentTime = time;
  else if (Math.abs(drift) > BEHIND) video.playbackRate = 1 + Math.sign(drift) * NUDGE;
  else if (Math.abs(drift) < CAUGHT_UP) video.playbackRate = 1;
  // Where a browser wants a tap before it makes a sound, the picture at least goes on.
  if (video.paused)
    video.play().catch(({ name }: Error) => {
      if (name === "NotAllowedError") video.muted = true;
    });
}

/** A video that shows whatever time it is given, and plays along while that time moves. */
export function Follower({ url, time, isRolling, volume = 0, className }: FollowerProps) {
  const ref = useRef<HTMLVideoElement>(null);
  const gain = useRef<GainNode>(undefined);
  const soughtTo = useRef<number>(undefined);

  function follow() {
    const video = ref.current;
    if (!video?.readyState || video.seeking) return;
    const last = video.duration - LAST_FRAME;
    if (isRolling && time < last) {
      soughtTo.current = undefined;
      return keepUp(video, time);
    }
    video.pause();
    const still = Math.min(time, last);
    if (soughtTo.current !== still) video.currentTime = soughtTo.current = still;
  }
  useEffect(follow);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each start is a chance to be heard again
  useEffect(() => {
    const video = ref.current;
    if (!video) return;
    video.muted = volume === 0;
    // iOS ignores `volume`. Web Audio stands in, but only for local files: it silences another origin's.
    if (!gain.current && volume > 0 && volume < 1 && url?.startsWith("blob:")) {
      gain.current = createGain();
      audioContext().createMediaElementSource(video).connect(gain.current);
    }
    if (gain.current) gain.current.gain.value = volume;
    else video.volume = volume;
  }, [volume, url, isRolling]);

  return (
    <video
      ref={ref}
      src={url}
      muted
      playsInline
      disablePictureInPicture
      preload="auto"
      tabIndex={-1}
      className={className}
      onSeeked={follow}
      onLoadedMetadata={() => {
        soughtTo.current = undefined;
        follow();
      }}
    />
  );
}
