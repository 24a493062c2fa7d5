import { clsx } from "clsx";
import { type RefObject, useEffect, useState } from "react";
import { formatCountdown } from "../lib/format.ts";
import type { PlayerHandle } from "./ClipPlayer.tsx";
import { PositionSlider } from "./PositionSlider.tsx";

interface SeekBarProps {
  player: RefObject<PlayerHandle | null>;
  duration: number;
  className: string;
}

/** A clip's progress, which can be dragged. It alone renders as the clip plays. */
export function SeekBar({ player, duration, className }: SeekBarProps) {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => player.current?.onTime(setSeconds), [player]);
  function seek(to: number) {
    setSeconds(to);
    // The very end would pass the turn on under the reader's finger.
    player.current?.seek(Math.min(to, duration * 0.99));
  }
  return (
    <div className={clsx("flex items-center gap-2.5 text-xs font-bold tabular-nums text-white", className)}>
      <span aria-hidden>{formatCountdown(seconds)}</span>
      <PositionSlider
        seconds={seconds}
        duration={duration}
        onSeek={seek}
        className="h-8 min-w-0 flex-1 cursor-pointer accent-white"
      />
      <span aria-hidden>{formatCountdown(duration)}</span>
    </div>
  );
}
