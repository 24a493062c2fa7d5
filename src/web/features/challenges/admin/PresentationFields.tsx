import type { Challenge } from "../../../../contract/api/challenges.ts";
import { BATTLE_LIMITS } from "../../../../contract/battles.ts";
import { CHALLENGE_TYPES, DIFFICULTIES } from "../../../../contract/challenges.ts";
import { t } from "../../../../contract/words.ts";
import type { Fields } from "../../../lib/fields.ts";
import { Checkbox, SelectField, TextField } from "../../../ui/Field.tsx";
import { DIFFICULTY_LABELS, TYPE_LABELS } from "../wording.ts";

export type Presentation = Pick<Challenge, "title" | "description" | "type" | "difficulty" | "featured">;

export const BLANK: Presentation = {
  title: "",
  description: "",
  type: "creative",
  difficulty: "advanced",
  featured: false,
};

export const optionsOf = <Value extends string>(values: readonly Value[], labels: Record<Value, string>) =>
  values.map((value) => ({ value, label: labels[value] }));

export function PresentationFields({ fields: { values, bind, set } }: { fields: Fields<Presentation> }) {
  return (
    <>
      <TextField label={t("Title")} required limit={BATTLE_LIMITS.titleLength} {...bind("title")} />
      <TextField
        label={t("Description (optional)")}
        rows={2}
        limit={BATTLE_LIMITS.descriptionLength}
        {...bind("description")}
      />
      <div className="grid grid-cols-2 gap-3">
        <SelectField label={t("Type")} options={optionsOf(CHALLENGE_TYPES, TYPE_LABELS)} {...bind("type")} />
        <SelectField
          label={t("Difficulty")}
          options={optionsOf(DIFFICULTIES, DIFFICULTY_LABELS)}
          {...bind("difficulty")}
        />
      </div>
      <Checkbox checked={values.featured} onChange={(featured) => set({ featured })}>
        {t("Feature it, so that it comes first")}
      </Checkbox>
    </>
  );
}
