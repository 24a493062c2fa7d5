import { Pause, Play } from "lucide-react";
import { useRef, useState } from "react";
import type { Media } from "../../contract/api/media.ts";
import { t } from "../../contract/words.ts";
import { useControls } from "../lib/controls.ts";
import { formatCountdown } from "../lib/format.ts";
import { IconButton } from "../ui/Button.tsx";
import { PositionSlider } from "./PositionSlider.tsx";

function Waveform({ levels, played }: { levels: number[]; played: number }) {
  const bars = levels
    .map((level, index) => `M${index + 0.5} ${50 - Math.max(level, 4) / 2}v${Math.max(level, 4)}`)
    .join("");
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${levels.length} 100`}
      preserveAspectRatio="none"
      className="size-full"
      strokeWidth={0.6}
    >
      <path d={bars} className="stroke-outline" />
      <path d={bars} className="stroke-fore" style={{ clipPath: `inset(0 ${100 - played * 100}% 0 0)` }} />
    </svg>
  );
}

function pauseOthers(playing: HTMLAudioElement): void {
  for (const audio of document.querySelectorAll("audio")) if (audio !== playing) audio.pause();
}

function buttonLabel({ altText: title }: Media, isPlaying: boolean, name?: string): string {
  if (title) return isPlaying ? t("Pause {title}", { title }) : t("Play {title}", { title });
  if (name === undefined) return isPlaying ? t("Pause your audio") : t("Play your audio");
  return isPlaying ? t("Pause audio by {name}", { name }) : t("Play audio by {name}", { name });
}

/** Without an `author`, the sound is the viewer's own. */
export function AudioPlayer({ sound, author }: { sound: Media; author?: string }) {
  const audio = useRef<HTMLAudioElement>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [seconds, setSeconds] = useState(0);
  const duration = sound.durationSeconds ?? 0;
  useControls({ silence: () => audio.current?.pause() });

  function toggle() {
    if (isPlaying) audio.current?.pause();
    else audio.current?.play().catch(() => setPlaying(false));
  }
  function seek(to: number) {
    setSeconds(to);
    if (audio.current) audio.current.currentTime = to;
  }

  return (
    <div className="flex items-center gap-3">
      {/* biome-ignore lint/a11y/useMediaCaption: no browser shows captions on audio, so its label describes it */}
      <audio
        ref={audio}
        src={sound.url ?? undefined}
        preload="none"
        onPlay={({ currentTarget }) => {
          pauseOthers(currentTarget);
          setPlaying(true);
        }}
        onPause={() => setPlaying(false)}
        onTimeUpdate={({ currentTarget }) => setSeconds(currentTarget.currentTime)}
      />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={buttonLabel(sound, isPlaying, author)}
        variant="solid"
        onClick={toggle}
      />
      <div className="relative h-12 min-w-0 flex-1 rounded-badge has-focus-visible:outline-2">
        <Waveform levels={sound.waveform ?? [0]} played={duration ? seconds / duration : 0} />
        <PositionSlider seconds={seconds} duration={duration} onSeek={seek} className="input-overlay" />
      </div>
      <span className="text-sm tabular-nums text-muted">
        {formatCountdown(seconds || Math.round(duration))}
      </span>
    </div>
  );
}
