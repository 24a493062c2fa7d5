import { useRef } from "react";
import type { Media } from "../../contract/api/media.ts";
import { useAutoplay } from "../ui/autoplay.tsx";
import { Backdrop } from "./Backdrop.tsx";
import { Captions } from "./Captions.tsx";
import { useSource } from "./use-source.ts";

/** With the browser's own controls, for a video that someone came to watch and may seek in. */
export function WatchPlayer({ clip, label }: { clip: Media; label: string }) {
  const video = useRef<HTMLVideoElement>(null);
  const { playing } = useAutoplay();
  useSource(video, clip);
  return (
    <>
      <Backdrop clip={clip} />
      <video
        ref={video}
        aria-label={label}
        poster={clip.posterUrl ?? undefined}
        controls
        autoPlay={playing}
        muted
        playsInline
        className="absolute inset-0 size-full"
      >
        <Captions clip={clip} />
      </video>
    </>
  );
}
