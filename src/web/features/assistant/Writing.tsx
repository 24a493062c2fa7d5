import { clsx } from "clsx";

/** Words that are still arriving. A screen reader is spared them, and gets the whole answer after. */
export function Writing({ text, className }: { text: string; className?: string }) {
  if (!text) return null;
  return (
    <p aria-hidden className={clsx("user-text rounded-thumb bg-surface px-3.5 py-2 text-muted", className)}>
      {text}
      <span className="ms-1 inline-block size-2 animate-pulse rounded-full bg-fore" />
    </p>
  );
}
