import type { ReactNode } from "react";
import { formatCredits } from "../../contract/credits.ts";

interface AmountsProps {
  /** Rows of no credits are left out. */
  rows: { label: string; credits: number }[];
  /** The small print. */
  children?: ReactNode;
}

export function Amounts({ rows, children }: AmountsProps) {
  return (
    <div className="flex flex-col gap-2 rounded-thumb bg-surface p-3">
      <dl className="flex flex-col gap-1">
        {rows
          .filter(({ credits }) => credits > 0)
          .map(({ label, credits }) => (
            <div key={label} className="flex justify-between gap-3">
              <dt className="min-w-0 wrap-anywhere">{label}</dt>
              <dd className="whitespace-nowrap font-bold tabular-nums">{formatCredits(credits)}</dd>
            </div>
          ))}
      </dl>
      {children && <p className="text-sm text-muted">{children}</p>}
    </div>
  );
}
