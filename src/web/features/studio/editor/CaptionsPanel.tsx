import { CueEditor, LanguageField } from "../../media/index.ts";
import { cuesOf, withCues } from "../draft/captions.ts";
import type { PanelProps } from "./panel.ts";

interface CaptionsPanelProps extends PanelProps {
  language: string;
  onLanguage(language: string): void;
}

export function CaptionsPanel({
  project,
  draft,
  seconds,
  playback,
  language,
  onLanguage,
}: CaptionsPanelProps) {
  return (
    <>
      <CueEditor
        cues={cuesOf(draft, language)}
        seconds={seconds}
        getTime={() => playback.clock.get().time}
        onSeek={playback.show}
        onChange={(cues) => project.update((latest) => withCues(latest, language, cues))}
      />
      <LanguageField value={language} others={Object.keys(draft.captions)} onChange={onLanguage} />
    </>
  );
}
