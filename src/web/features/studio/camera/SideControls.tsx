import { Columns2, Mic, MicOff, Rows2, SwitchCamera, Timer, TimerOff } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { IconButton } from "../../../ui/Button.tsx";
import type { Project } from "../draft/project.ts";

interface SideControlsProps {
  project: Project;
  timerSeconds: number;
  onTimer(): void;
  onFlip(): void;
}

export function SideControls({ project, timerSeconds, onTimer, onFlip }: SideControlsProps) {
  const { sound, duet, clipVolume } = project.use();
  const isStacked = duet?.layout === "stacked";
  return (
    <div className="flex flex-col gap-3">
      <IconButton icon={SwitchCamera} label={t("Switch camera")} variant="scrim" onClick={onFlip} />
      <div className="relative flex">
        <IconButton
          icon={timerSeconds ? Timer : TimerOff}
          label={t("Timer: {seconds, plural, =0 {off} one {# second} other {# seconds}}", {
            seconds: timerSeconds,
          })}
          variant="scrim"
          onClick={onTimer}
        />
        {timerSeconds > 0 && (
          <span
            aria-hidden
            className="pointer-events-none absolute -end-1 -bottom-1 grid size-5.5 place-items-center rounded-full bg-white text-xs font-extrabold text-ink"
          >
            {timerSeconds}
          </span>
        )}
      </div>
      {(sound || duet) && (
        <IconButton
          icon={clipVolume > 0 ? Mic : MicOff}
          label={t("Keep the microphone's sound")}
          aria-pressed={clipVolume > 0}
          variant="scrim"
          onClick={() => project.update((draft) => ({ ...draft, clipVolume: clipVolume > 0 ? 0 : 1 }))}
        />
      )}
      {duet && (
        <IconButton
          icon={isStacked ? Columns2 : Rows2}
          label={isStacked ? t("Put the clips side by side") : t("Stack the clips")}
          variant="scrim"
          onClick={() =>
            project.update((draft) => ({
              ...draft,
              duet: { ...duet, layout: isStacked ? "beside" : "stacked" },
            }))
          }
        />
      )}
    </div>
  );
}
