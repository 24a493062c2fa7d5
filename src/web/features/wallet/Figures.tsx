/** Labelled amounts, one to a line, as on a receipt. */
export function Figures({ rows }: { rows: [label: string, value: string][] }) {
  return (
    <dl className="flex flex-col gap-2">
      {rows.map(([label, value]) => (
        <div key={label} className="flex justify-between gap-3">
          <dt className="text-muted">{label}</dt>
          <dd className="text-end font-bold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
