import { Field } from "../../../ui/Field.tsx";
import { formatPosition } from "./position.ts";

const STEP_SECONDS = 0.1;

interface TimeSliderProps {
  name: string;
  label: string;
  value: number;
  max: number;
  onChange(seconds: number): void;
}

export function TimeSlider({ name, label, value, max, onChange }: TimeSliderProps) {
  return (
    <Field
      name={name}
      label={label}
      aside={<span className="tabular-nums text-muted">{formatPosition(value)}</span>}
    >
      {(control) => (
        <input
          {...control}
          type="range"
          className="h-8 w-full accent-fore"
          aria-valuetext={formatPosition(value)}
          max={Math.ceil(max / STEP_SECONDS) * STEP_SECONDS}
          step={STEP_SECONDS}
          value={value}
          onChange={({ target }) => onChange(Math.min(target.valueAsNumber, max))}
        />
      )}
    </Field>
  );
}
