import { clsx } from "clsx";
import { t } from "../../../../contract/words.ts";

interface LevelProps {
  label: string;
  /** Shown as a percentage. */
  value: number;
  min?: number;
  max?: number;
  /** It needn't line up with others. */
  isAlone?: boolean;
  onChange(value: number): void;
}

export function Level({ label, value, min = 0, max = 1, isAlone, onChange }: LevelProps) {
  const percent = Math.round(value * 100);
  return (
    <div className="flex min-w-0 flex-1 items-center gap-3">
      <span aria-hidden className={clsx("font-bold", !isAlone && "w-24")}>
        {label}
      </span>
      <input
        type="range"
        aria-label={label}
        className="h-9 min-w-0 flex-1 accent-fore"
        min={Math.round(min * 100)}
        max={Math.round(max * 100)}
        value={percent}
        onChange={({ target }) => onChange(target.valueAsNumber / 100)}
      />
      <span aria-hidden className="w-10 text-end text-sm tabular-nums text-muted">
        {t("{percent}%", { percent })}
      </span>
    </div>
  );
}
