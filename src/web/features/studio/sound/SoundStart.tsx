import { ChevronLeft, ChevronRight } from "lucide-react";
import { useMemo } from "react";
import { t } from "../../../../contract/words.ts";
import { clamp } from "../../../lib/clamp.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { formatPosition } from "../../media/index.ts";
import { SHORTEST } from "../draft/model.ts";
import type { Project } from "../draft/project.ts";
import { rounded } from "../draft/timeline.ts";
import { STEP, Strip } from "../parts/Strip.tsx";
import type { Layer } from "./audio.ts";

const BARS = 80;
const SAMPLES_A_BAR = 2_000;

/** How loud each stretch is, from 0 to 1. Peaks would draw most music as one flat block. */
function levelsOf(samples: Float32Array): number[] {
  const width = samples.length / BARS;
  const stride = Math.ceil(width / SAMPLES_A_BAR);
  const sums = Array.from({ length: BARS }, (_, bar) => {
    let sum = 0;
    for (let at = Math.floor(bar * width); at < (bar + 1) * width; at += stride)
      sum += Math.abs(samples[at] ?? 0);
    return sum;
  });
  const loudest = Math.max(...sums) || 1;
  return sums.map((sum) => sum / loudest);
}

/** Chooses where in the sound the clip begins. `seconds` of it, from there, are lit. */
export function SoundStart({ project, layer, seconds }: { project: Project; layer: Layer; seconds: number }) {
  const { buffer, start } = layer;
  const levels = useMemo(() => levelsOf(buffer.getChannelData(0)), [buffer]);
  const barAt = (time: number) => (time / buffer.duration) * BARS;
  const bars = (isShown: (bar: number) => boolean) =>
    levels
      .map((level, bar) => (isShown(bar) ? `M${bar + 0.5} ${19 - level * 16}v${2 + level * 32}` : ""))
      .join("");

  function move(to: number) {
    const next = rounded(clamp(to, 0, buffer.duration - SHORTEST));
    project.update((draft) => ({ ...draft, sound: draft.sound && { ...draft.sound, start: next } }));
  }

  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center gap-2">
        <p className="me-auto font-bold tabular-nums">
          {t("Starts at {time}", { time: formatPosition(start) })}
        </p>
        <IconButton icon={ChevronLeft} label={t("Start earlier")} small onClick={() => move(start - STEP)} />
        <IconButton icon={ChevronRight} label={t("Start later")} small onClick={() => move(start + STEP)} />
      </div>
      <Strip
        seconds={buffer.duration}
        handles={[{ label: t("Where the sound starts"), value: start }]}
        onChange={([to = 0]) => move(to)}
      >
        <svg
          aria-hidden
          viewBox={`0 0 ${BARS} 40`}
          preserveAspectRatio="none"
          strokeWidth={0.6}
          className="size-full"
        >
          <path d={bars(() => true)} className="stroke-outline" />
          <path
            d={bars((bar) => bar + 1 > barAt(start) && bar < barAt(start + seconds))}
            className="stroke-white"
          />
        </svg>
      </Strip>
    </div>
  );
}
