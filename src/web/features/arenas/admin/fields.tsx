import { ARENA_LIMITS } from "../../../../contract/arenas.ts";
import { t } from "../../../../contract/words.ts";
import { TextField } from "../../../ui/Field.tsx";

export const USUAL_SECONDS = 90;

interface NumberProps {
  name: string;
  label: string;
  hint?: string;
  min: number;
  max: number;
  required?: boolean;
  /** Zero shows as an empty box. */
  value: number;
  onChange(value: number): void;
}

export function NumberField({ value, onChange, ...field }: NumberProps) {
  return (
    <TextField
      {...field}
      type="number"
      inputMode="numeric"
      autoComplete="off"
      value={value ? String(value) : ""}
      onChange={(text) => onChange(Number(text))}
    />
  );
}

export function SecondsField(field: Pick<NumberProps, "name" | "value" | "onChange" | "hint">) {
  return (
    <NumberField
      {...field}
      label={t("Longest clip, in seconds")}
      min={ARENA_LIMITS.minSeconds}
      max={ARENA_LIMITS.maxSeconds}
      required
    />
  );
}
