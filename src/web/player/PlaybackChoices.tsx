import type { Media } from "../../contract/api/media.ts";
import { t } from "../../contract/words.ts";
import { MenuChoice } from "../ui/Menu.tsx";
import { chooseCaptions } from "./Captions.tsx";
import { wantedCaptions, wantedQuality } from "./preferences.ts";

/** For a menu. Offers only the qualities and captions that this clip has. */
export function PlaybackChoices({ clip }: { clip: Media }) {
  const quality = wantedQuality.use();
  const captions = chooseCaptions(clip, wantedCaptions.use());
  const qualities = clip.renditions
    .map((rendition) => ({ value: rendition.label, label: rendition.label }))
    .reverse();
  const languages = clip.captions.map((track) => ({ value: track.language, label: track.label }));

  return (
    <>
      {qualities.length > 1 && (
        <MenuChoice
          label={t("Quality")}
          value={qualities.some(({ value }) => value === quality) ? quality : "auto"}
          options={[{ value: "auto", label: t("Auto") }, ...qualities]}
          onChange={wantedQuality.set}
        />
      )}
      {languages.length > 0 && (
        <MenuChoice
          label={t("Captions")}
          value={captions?.language ?? "off"}
          options={[{ value: "off", label: t("Off") }, ...languages]}
          onChange={wantedCaptions.set}
        />
      )}
    </>
  );
}
