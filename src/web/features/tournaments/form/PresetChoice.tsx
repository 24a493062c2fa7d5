import { useId } from "react";
import { t } from "../../../../contract/words.ts";
import type { Fields } from "../../../lib/fields.ts";
import { Sticker } from "../../../ui/Sticker.tsx";
import { StagePath } from "../stages/StagePath.tsx";
import { type TournamentDraft, withPreset } from "./draft.ts";
import { PRESET_NAMES, PRESETS } from "./presets.ts";
import { fromLocalInput, planStages } from "./stage-draft.ts";

/** The three ways to begin, and a picture of the stages as they now stand. */
export function PresetChoice({ fields: { values, set } }: { fields: Fields<TournamentDraft> }) {
  const group = useId();
  const steps = planStages(values).map(({ terms, size, rounds }) => ({
    ...terms,
    size,
    rounds: rounds.map(({ time }) => ({ startsAt: fromLocalInput(time) })),
  }));
  return (
    <div className="flex flex-col gap-2">
      <div role="radiogroup" aria-label={t("Start from")} className="grid grid-cols-3 gap-1.5">
        {PRESET_NAMES.map((name) => (
          <label
            key={name}
            className="relative flex cursor-pointer flex-col items-center gap-1 rounded-thumb border border-line px-1 py-2.5 text-center text-sm font-extrabold transition has-checked:border-fore has-checked:bg-fore has-checked:text-back has-focus-visible:outline-2 has-focus-visible:outline-offset-2"
          >
            <input
              type="radio"
              name={group}
              className="input-overlay"
              checked={values.preset === name}
              onChange={() => set(withPreset(values, name))}
            />
            <Sticker name={PRESETS[name].sticker} bare className="pointer-events-none w-10" />
            {PRESETS[name].name}
          </label>
        ))}
      </div>
      <p className="text-sm text-muted">{PRESETS[values.preset].text}</p>
      <StagePath steps={steps} />
    </div>
  );
}
