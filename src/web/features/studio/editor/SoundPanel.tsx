import { t } from "../../../../contract/words.ts";
import type { Draft } from "../draft/model.ts";
import { ChosenSound } from "../sound/ChosenSound.tsx";
import { Level } from "./Level.tsx";
import type { PanelProps } from "./panel.ts";

export function SoundPanel({ project, draft, options, backing, playback, seconds }: PanelProps) {
  const { sound, duet, clipVolume } = draft;
  const isFixed = options.sound?.isFixed;
  const change = (changes: Partial<Draft>) => project.update((latest) => ({ ...latest, ...changes }));
  return (
    <>
      <ChosenSound {...{ project, backing, isFixed, seconds }} onBrowse={playback.pause} />
      <div>
        <Level
          label={t("Your clip")}
          value={clipVolume}
          onChange={(volume) => change({ clipVolume: volume })}
        />
        {sound && !isFixed && (
          <Level
            label={t("Added sound")}
            value={sound.volume}
            onChange={(volume) => change({ sound: { ...sound, volume } })}
          />
        )}
        {duet && (
          <Level
            label={t("Their clip")}
            value={duet.volume}
            onChange={(volume) => change({ duet: { ...duet, volume } })}
          />
        )}
      </div>
    </>
  );
}
