import type { ReactNode } from "react";
import { formatDollars } from "../../contract/credits.ts";
import { TextField } from "./Field.tsx";

interface CreditsFieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  /** Zero shows as an empty box. */
  value: number;
  onChange(credits: number): void;
}

const MAX_DIGITS = 9;

/** A whole number of credits, with its worth in dollars beside the label. */
export function CreditsField({ value, onChange, ...field }: CreditsFieldProps) {
  return (
    <TextField
      {...field}
      aside={value > 0 && <span className="text-sm text-muted tabular-nums">{formatDollars(value)}</span>}
      inputMode="numeric"
      autoComplete="off"
      placeholder="0"
      value={value > 0 ? String(value) : ""}
      onChange={(text) => onChange(Number(text.replace(/\D/g, "").slice(0, MAX_DIGITS)))}
    />
  );
}
