import { clsx } from "clsx";

const TONES = {
  done: "bg-success-tint text-success",
  waiting: "bg-fire-tint text-fire-text",
  over: "bg-surface text-muted",
};
export type Tone = keyof typeof TONES;

export function StatusPill({ tone, children }: { tone: Tone; children: string }) {
  return (
    <span className={clsx("shrink-0 rounded-badge px-2 py-0.5 text-xs font-bold capitalize", TONES[tone])}>
      {children}
    </span>
  );
}
