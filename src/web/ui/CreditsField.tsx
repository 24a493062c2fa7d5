import type { ReactNode } from "react";
import { formatDollars } from "../../contract/credits.ts";
import { TextField } from "./Field.tsx";

interface CreditsFieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  /** Above zero, the box must be filled. */
  min?: number;
  max?: number;
  /** Zero shows as an empty box. */
  value: number;
  onChange(credits: number): void;
}

/** A whole number of credits, with its worth in dollars beside the label. */
export function CreditsField({ value, onChange, min = 0, ...field }: CreditsFieldProps) {
  const isAmount = Number.isSafeInteger(value) && value > 0;
  return (
    <TextField
      {...field}
      aside={isAmount && <span className="text-sm text-muted tabular-nums">{formatDollars(value)}</span>}
      type="number"
      inputMode="numeric"
      autoComplete="off"
      placeholder="0"
      min={min}
      required={min > 0}
      value={value === 0 ? "" : String(value)}
      onChange={(text) => onChange(Number(text))}
    />
  );
}
