import type { Media } from "../../contract/api/media.ts";
import { useIsHydrated } from "../lib/hydration.ts";
import { wantedCaptions } from "./preferences.ts";

export function chooseCaptions(clip: Media, wanted: string) {
  if (wanted === "off") return undefined;
  const captions = clip.captions.toSorted((a, b) => Number(a.isAutomatic) - Number(b.isAutomatic));
  const inLanguage = (code: string) =>
    captions.find(({ language }) => language === code || language === code.split("-")[0]);
  return inLanguage(wanted) ?? inLanguage(navigator.language) ?? captions[0];
}

function show(element: HTMLTrackElement | null): void {
  if (element) element.track.mode = "showing";
}

/** Goes inside a video element. Clips start muted, so captions are on until the reader turns them off. */
export function Captions({ clip }: { clip: Media }) {
  const wanted = wantedCaptions.use();
  // The server knows neither the reader's language nor their choice.
  const track = useIsHydrated() && chooseCaptions(clip, wanted);
  return (
    track && (
      <track
        key={track.url}
        ref={show}
        kind="captions"
        src={track.url}
        srcLang={track.language}
        label={track.label}
      />
    )
  );
}
