import type { ReactNode } from "react";
import { formatCredits } from "../../contract/credits.ts";

/** Labelled amounts, one to a line, as on a receipt. */
export function Figures({ rows }: { rows: [label: string, value: string][] }) {
  return (
    <dl className="flex flex-col gap-1.5">
      {rows.map(([label, value]) => (
        <div key={label} className="flex justify-between gap-3">
          <dt className="min-w-0 wrap-anywhere">{label}</dt>
          <dd className="whitespace-nowrap font-bold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface AmountsProps {
  /** Rows of no credits are left out. */
  rows: { label: string; credits: number }[];
  /** The small print. */
  children?: ReactNode;
}

export function Amounts({ rows, children }: AmountsProps) {
  const shown = rows.filter(({ credits }) => credits > 0);
  return (
    <div className="flex flex-col gap-2 rounded-thumb bg-surface p-3">
      <Figures rows={shown.map(({ label, credits }) => [label, formatCredits(credits)])} />
      {children && <p className="text-sm text-muted">{children}</p>}
    </div>
  );
}
