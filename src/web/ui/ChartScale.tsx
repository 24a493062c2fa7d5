/** The labels down a chart's side, top first. Its points speak for themselves, so screen readers skip these. */
export function ChartScale({ labels }: { labels: (string | number)[] }) {
  return (
    <div aria-hidden className="-my-2 flex flex-col justify-between text-end text-xs text-muted">
      {labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </div>
  );
}
