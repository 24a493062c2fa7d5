// The preview: the draft as it will be rendered, at the playback's time.
import { clsx } from "clsx";
import { t } from "../../../../contract/words.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { cuesOf } from "../draft/captions.ts";
import { changeText } from "../draft/texts.ts";
import { frameFor, momentAt } from "../draft/timeline.ts";
import { Follower } from "../parts/Follower.tsx";
import { Frame } from "../parts/Frame.tsx";
import { PlacedText } from "./PlacedText.tsx";
import type { PanelProps } from "./panel.ts";

const PLAYERS = [0, 1];

export function Screen({
  project,
  draft,
  playback,
  selectedId,
  onSelect,
  language,
}: PanelProps & { language: string }) {
  const { time, isRolling } = playback.clock.use();
  const files = project.files.states.use();
  const { clips, duet, texts, clipVolume } = draft;
  const frame = frameFor(draft);
  const now = momentAt(clips, time);
  const current = files[clips[now.index]?.id ?? ""];
  const isOn = ({ start, end = Infinity }: { start: number; end?: number }) => start <= time && time < end;
  const cue = cuesOf(draft, language).find(isOn);

  // Two players take turns. The idle one waits on the next clip's first frame, so a join has no gap.
  const picture = PLAYERS.map((player) => {
    const isShown = player === now.index % 2;
    const clip = isShown ? clips[now.index] : (clips[now.index + 1] ?? clips[player]);
    return (
      clip && (
        <Follower
          key={player}
          url={files[clip.id]?.url}
          time={isShown ? now.seconds : clip.start}
          isRolling={isShown && isRolling}
          volume={clipVolume}
          className={clsx("absolute size-full", duet && "object-cover", !isShown && "opacity-0")}
        />
      )
    );
  });

  return (
    <Frame size={frame} {...{ duet, time, isRolling, picture }}>
      <div
        aria-hidden
        className="absolute inset-0 grid place-items-center"
        onClick={playback.isPlaying ? playback.pause : playback.play}
      >
        {!current?.url && !current?.fault && <Badge tone="scrim">{t("Getting it ready...")}</Badge>}
      </div>
      {texts.filter(isOn).map((text) => (
        <PlacedText
          key={text.id}
          text={text}
          frame={frame}
          isSelected={text.id === selectedId && !playback.isPlaying}
          onSelect={() => onSelect(text.id)}
          onMove={(place) => project.update((latest) => changeText(latest, text.id, place))}
        />
      ))}
      {cue?.text && (
        <p className="user-text pointer-events-none absolute inset-x-2 bottom-3 mx-auto w-fit rounded-badge bg-ink/75 px-2 py-0.5 text-center text-sm">
          {cue.text}
        </p>
      )}
    </Frame>
  );
}
