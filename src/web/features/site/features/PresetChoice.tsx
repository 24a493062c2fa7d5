import { FEATURE_NAMES, type Features, PRESETS, type PresetName } from "../../../../contract/features.ts";
import { t } from "../../../../contract/words.ts";

const OPTIONS: { name: PresetName; label: string; text: string }[] = [
  { name: "everything", label: t("Everything"), text: t("A whole social network, with credits and ads.") },
  {
    name: "contests",
    label: t("Contest site"),
    text: t("Battles and tournaments, with clips, beats and live streams. No credits, stories or messages."),
  },
  {
    name: "community",
    label: t("Creator community"),
    text: t("Contests, stories, messages and tips, with no ads and no voice assistant."),
  },
];

export function PresetChoice({
  value,
  onChange,
}: {
  value: Partial<Features>;
  onChange(features: Features): void;
}) {
  return (
    <div role="radiogroup" aria-label={t("Kind of site")} className="flex flex-col gap-2">
      {OPTIONS.map(({ name, label, text }) => (
        <label
          key={name}
          className="flex cursor-pointer items-center gap-3 rounded-thumb border border-line p-3.5 has-checked:border-fore"
        >
          <input
            type="radio"
            name="preset"
            className="size-5 shrink-0 accent-fore"
            checked={FEATURE_NAMES.every((feature) => value[feature] === PRESETS[name][feature])}
            onChange={() => onChange(PRESETS[name])}
          />
          <span className="flex flex-col">
            <span className="font-bold">{label}</span>
            <span className="text-sm text-muted">{text}</span>
          </span>
        </label>
      ))}
    </div>
  );
}
