import { useId } from "react";
import { EDIT_LIMITS } from "../../../../contract/edits.ts";
import { t } from "../../../../contract/words.ts";
import { Segmented } from "../../../ui/Choice.tsx";
import type { Text } from "../draft/model.ts";
import { Level } from "./Level.tsx";

const COLOURS = {
  "#ffffff": t("White"),
  "#0e0d14": t("Black"),
  "#ff4040": t("Red"),
  "#ffd60a": t("Yellow"),
  "#2fd675": t("Green"),
  "#3d9bff": t("Blue"),
  "#a66bff": t("Purple"),
  "#ff7db8": t("Pink"),
};

const LOOKS = [
  { value: "outline", label: t("Outline") },
  { value: "box", label: t("Box") },
] as const;

export function TextStyle({ text, onChange }: { text: Text; onChange(changes: Partial<Text>): void }) {
  const name = useId();
  return (
    <>
      <div role="radiogroup" aria-label={t("Color")} className="flex">
        {Object.entries(COLOURS).map(([colour, label]) => (
          <span key={colour} className="group relative grid h-10 flex-1 place-items-center">
            <span
              className="size-7 rounded-full border border-outline outline-offset-2 group-has-checked:outline-2 group-has-focus-visible:outline-4"
              style={{ background: colour }}
            />
            <input
              type="radio"
              name={name}
              aria-label={label}
              className="input-overlay"
              checked={colour === text.colour}
              onChange={() => onChange({ colour })}
            />
          </span>
        ))}
      </div>
      <div className="flex items-center gap-3">
        <Segmented
          className="shrink-0"
          label={t("Look")}
          value={text.look}
          options={LOOKS}
          onChange={(look) => onChange({ look })}
        />
        <Level
          isAlone
          label={t("Size")}
          value={text.size}
          min={EDIT_LIMITS.smallestText}
          max={EDIT_LIMITS.largestText}
          onChange={(size) => onChange({ size })}
        />
      </div>
    </>
  );
}
