import { type ComponentProps, type RefObject, useRef } from "react";
import type { Media } from "../../contract/api/media.ts";
import { useSource } from "./use-source.ts";

interface SmallVideoProps extends Omit<ComponentProps<"video">, "src" | "ref"> {
  clip: Media;
  ref?: RefObject<HTMLVideoElement | null>;
}

/** A clip's smallest rendition, which is the quickest to load and to scrub. */
export function SmallVideo({ clip, ref, ...props }: SmallVideoProps) {
  const own = useRef<HTMLVideoElement>(null);
  const video = ref ?? own;
  useSource(video, { ...clip, renditions: clip.renditions.slice(0, 1) });
  return <video ref={video} playsInline {...props} />;
}
