import { Pause, Play } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { useReducedMotion } from "../lib/media-query.ts";
import { IconButton } from "./Button.tsx";

export interface Autoplay {
  playing: boolean;
  setPlaying(playing: boolean): void;
}

/** For whatever moves by itself: it starts unless the reader prefers reduced motion, and can be paused. */
export function useAutoplay(): Autoplay {
  const reducedMotion = useReducedMotion();
  const [choice, setPlaying] = useState<boolean>();
  return { playing: choice ?? !reducedMotion, setPlaying };
}

type Look = Pick<ComponentProps<typeof IconButton>, "variant" | "small" | "className">;

export function PauseButton({ autoplay: { playing, setPlaying }, ...look }: { autoplay: Autoplay } & Look) {
  return (
    <IconButton
      icon={playing ? Pause : Play}
      label={playing ? "Pause" : "Play"}
      onClick={() => setPlaying(!playing)}
      {...look}
    />
  );
}
