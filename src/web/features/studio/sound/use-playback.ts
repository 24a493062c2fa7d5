// A preview's clock. It runs with the sound as that is heard, and the pictures follow it.

import { useEffect, useState } from "react";
import { clamp } from "../../../lib/clamp.ts";
import { createStore } from "../../../lib/store.ts";
import { type Layer, now, playLayers, wakeAudio } from "./audio.ts";

const AHEAD = 0.05;

export type Playback = ReturnType<typeof usePlayback>;

/** It loops. Only what reads `clock` is drawn again on each frame. */
export function usePlayback(seconds: number, layers: Layer[]) {
  const [clock] = useState(() => createStore({ time: 0, isRolling: false }));
  // Each new object starts it afresh.
  const [run, setRun] = useState<object | null>(null);

  useEffect(() => {
    if (!run || seconds === 0) return;
    const from = clock.get().time < seconds - AHEAD ? clock.get().time : 0;
    const playing = playLayers(layers, from, AHEAD);
    let frame = requestAnimationFrame(function tick() {
      const elapsed = now() - playing.heardAt();
      clock.set({ time: clamp(from + elapsed, from, seconds), isRolling: elapsed > -AHEAD });
      if (from + elapsed < seconds) frame = requestAnimationFrame(tick);
      else setRun((current) => current && {});
    });
    // A hidden page draws no frames, so nothing else would stop the sound.
    const pause = () => setRun(null);
    document.addEventListener("visibilitychange", pause);
    return () => {
      document.removeEventListener("visibilitychange", pause);
      cancelAnimationFrame(frame);
      playing.stop();
      clock.set({ ...clock.get(), isRolling: false });
    };
  }, [run, seconds, layers, clock]);

  return {
    clock,
    isPlaying: run !== null,
    play(): void {
      void wakeAudio();
      setRun({});
    },
    pause: () => setRun(null),
    /** Stops on this moment. */
    show(time: number): void {
      setRun(null);
      clock.set({ time: Math.max(time, 0), isRolling: false });
    },
  };
}
