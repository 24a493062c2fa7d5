import { Pause, Play } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { formatPosition } from "../../media/index.ts";
import { STEP } from "../parts/Strip.tsx";
import type { PanelProps } from "./panel.ts";

export function Transport({ playback, seconds }: PanelProps) {
  const { clock, isPlaying, play, pause, show } = playback;
  const time = Math.min(clock.use().time, seconds);
  return (
    <div dir="ltr" className="flex items-center gap-3">
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? t("Pause") : t("Play")}
        small
        className="*:fill-current"
        onClick={isPlaying ? pause : play}
      />
      <input
        type="range"
        aria-label={t("Position")}
        aria-valuetext={formatPosition(time)}
        className="h-9 min-w-0 flex-1 accent-fore"
        min={0}
        max={seconds}
        step={STEP}
        value={time}
        onChange={({ target }) => show(target.valueAsNumber)}
      />
      <p className="text-sm tabular-nums text-muted">
        {formatPosition(time)} / {formatPosition(seconds)}
      </p>
    </div>
  );
}
