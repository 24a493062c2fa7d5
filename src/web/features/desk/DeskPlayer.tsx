import { clsx } from "clsx";
import { type ReactNode, useRef } from "react";
import type { Media } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { Captions } from "../../player/Captions.tsx";
import { OneTakeBadge } from "../../player/OneTakeBadge.tsx";
import { usePlay } from "../../player/use-play.ts";
import { useSource } from "../../player/use-source.ts";
import { useAutoplay } from "../../ui/autoplay.tsx";
import { useDeskKeys } from "./keys.ts";

function DeskVideo({ clip, label, isShown }: { clip: Media; label: string; isShown: boolean }) {
  const video = useRef<HTMLVideoElement>(null);
  const { playing } = useAutoplay();
  useSource(video, clip);
  // A judge must hear it, so where sound is refused it waits for a tap, and never plays muted.
  usePlay(video, { playing: isShown && playing, muted: false, onSoundRefused: () => video.current?.pause() });

  function toggle(): void {
    if (video.current?.paused) video.current.play().catch(() => video.current?.pause());
    else video.current?.pause();
  }
  useDeskKeys({ " ": isShown ? toggle : undefined });

  return (
    // biome-ignore lint/a11y/useMediaCaption: `Captions` adds those that the clip has
    <video
      ref={video}
      aria-label={label}
      poster={clip.posterUrl ?? undefined}
      preload="auto"
      controls={isShown}
      playsInline
      className={clsx("absolute inset-0 size-full", !isShown && "invisible")}
    >
      <Captions clip={clip} />
    </video>
  );
}

interface DeskPlayerProps {
  clip?: Media;
  /** Loads out of sight, so that it starts at once. */
  next?: Media;
  label: string;
  className: string;
  /** Shown while there is no clip. */
  children?: ReactNode;
}

/** Plays a clip with its sound. Space pauses it. */
export function DeskPlayer({ clip, next, label, className, children }: DeskPlayerProps) {
  const clips = [clip, next?.id === clip?.id ? undefined : next].flatMap((each) => (each?.url ? each : []));
  return (
    <div
      className={clsx("stage relative grid place-items-center overflow-hidden rounded-thumb p-4", className)}
    >
      {clips.map((each) => (
        <DeskVideo key={each.id} clip={each} label={label} isShown={each === clip} />
      ))}
      <OneTakeBadge clip={clip} className="absolute top-2 right-2" />
      {!clip && children}
      {clip && !clip.url && <p>{clip.error ?? t("This clip can't be played.")}</p>}
    </div>
  );
}
