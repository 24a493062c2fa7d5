import { Plus, X } from "lucide-react";
import { type Criterion, CRITERIA_LIMITS as LIMITS } from "../../../../contract/criteria.ts";
import { t } from "../../../../contract/words.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { FieldFault, TextField } from "../../../ui/Field.tsx";

interface CriteriaEditorProps {
  /** The name of the list in the API. */
  name: string;
  value: Criterion[];
  onChange(value: Criterion[]): void;
  /** What judges do when there are none. */
  hint: string;
}

/** What judges score by, each with its weight. */
export function CriteriaEditor({ name, value, onChange, hint }: CriteriaEditorProps) {
  const total = value.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-bold">{t("Criteria")}</legend>
      <p className="text-sm text-muted">
        {value.length === 0
          ? hint
          : t("Each is scored from {lowest} to {highest}.", {
              lowest: LIMITS.lowest,
              highest: LIMITS.highest,
            })}
      </p>
      {value.map((criterion, index) => {
        const change = (changes: Partial<Criterion>) =>
          onChange(value.with(index, { ...criterion, ...changes }));
        const number = index + 1;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row has no state of its own
          <div key={index} className="grid grid-cols-[1fr_5.75rem_auto] items-start gap-2">
            <TextField
              name={`${name}.${index}.name`}
              label={t("Criterion {number}", { number })}
              value={criterion.name}
              onChange={(text) => change({ name: text })}
              maxLength={LIMITS.nameLength}
              autoComplete="off"
              required
            />
            <TextField
              name={`${name}.${index}.weight`}
              label={t("Weight")}
              aside={
                <span className="text-sm text-muted">
                  {Math.round((100 * criterion.weight) / (total || 1))}%
                </span>
              }
              type="number"
              inputMode="numeric"
              min={1}
              max={LIMITS.weight}
              value={String(criterion.weight || "")}
              onChange={(text) => change({ weight: Number(text) })}
              required
            />
            <IconButton
              icon={X}
              label={t("Remove criterion {number}", { number })}
              className="mt-6.5"
              onClick={() => onChange(value.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <FieldFault names={[name]} />
      {value.length < LIMITS.count && (
        <Button
          variant="soft"
          small
          className="self-start"
          onClick={() => onChange([...value, { name: "", weight: 1 }])}
        >
          <Plus /> {t("Add a criterion")}
        </Button>
      )}
    </fieldset>
  );
}
