import { Pause, Play } from "lucide-react";
import { type ComponentProps, useCallback, useState } from "react";
import { t } from "../../contract/words.ts";
import { useReducedMotion } from "../lib/media-query.ts";
import { createStore } from "../lib/store.ts";
import { IconButton } from "./Button.tsx";

export interface Autoplay {
  playing: boolean;
  setPlaying(playing: boolean): void;
}

const refusals = createStore(0);

/** The browser won't start even a silent video without a tap, as in Safari's Low Power Mode. */
export const noteAutoplayRefused = () => refusals.set(refusals.get() + 1);

/**
 * For whatever moves by itself: it can be paused, and by default starts unless the reader prefers reduced motion.
 * After a refusal everything shows Play, since only a tap will start it.
 */
export function useAutoplay(startsByItself?: boolean): Autoplay {
  const reducedMotion = useReducedMotion();
  const refused = refusals.use();
  const [choice, choose] = useState<{ playing: boolean; refused: number }>();
  const byDefault = refused === 0 && (startsByItself ?? !reducedMotion);
  return {
    playing: choice?.refused === refused ? choice.playing : byDefault,
    setPlaying: useCallback((playing) => choose({ playing, refused: refusals.get() }), []),
  };
}

type Look = Pick<ComponentProps<typeof IconButton>, "variant" | "small" | "className">;

export function PauseButton({ autoplay: { playing, setPlaying }, ...look }: { autoplay: Autoplay } & Look) {
  return (
    <IconButton
      icon={playing ? Pause : Play}
      label={playing ? t("Pause") : t("Play")}
      onClick={() => setPlaying(!playing)}
      {...look}
    />
  );
}
