import { formatCountdown } from "../../../lib/format.ts";
import { Field } from "../../../ui/Field.tsx";

const STEP_SECONDS = 0.1;

/** m:ss.t */
export function formatPosition(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${formatCountdown(Math.floor(tenths / 10))}.${tenths % 10}`;
}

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
