import { t } from "../../contract/words.ts";
import { formatCountdown } from "../lib/format.ts";

interface PositionSliderProps {
  seconds: number;
  duration: number;
  onSeek(seconds: number): void;
  className: string;
}

export function PositionSlider({ seconds, duration, onSeek, className }: PositionSliderProps) {
  return (
    <input
      type="range"
      aria-label={t("Position")}
      aria-valuetext={formatCountdown(seconds)}
      max={duration}
      step={duration / 100}
      value={seconds}
      onChange={({ target }) => onSeek(target.valueAsNumber)}
      className={className}
    />
  );
}
