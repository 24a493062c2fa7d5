import { clsx } from "clsx";
import { useId, useState } from "react";
import { type Criterion, CRITERIA_LIMITS as LIMITS, weightsOf } from "../../../contract/criteria.ts";
import { t } from "../../../contract/words.ts";
import { useDeskKeys } from "./keys.ts";

/** In the order of the criteria. Null where none is given yet. */
export type Scores = (number | null)[];

export const isComplete = (criteria: Criterion[], scores: Scores): scores is number[] =>
  weightsOf(criteria).every((_, index) => scores[index]);

const POINTS = Array.from(
  { length: LIMITS.highest - LIMITS.lowest + 1 },
  (_, index) => LIMITS.lowest + index,
);

interface ScoreCardProps {
  criteria: Criterion[];
  scores: Scores;
  onChange(scores: Scores): void;
  disabled?: boolean;
}

/** A digit scores the marked criterion and marks the next; 0 is 10. Give it a `key` for each thing that is scored. */
export function ScoreCard({ criteria, scores, onChange, disabled }: ScoreCardProps) {
  const rows = criteria.length > 0 ? criteria : [{ name: t("Overall"), weight: 1 }];
  const name = useId();
  const [marked, setMarked] = useState(() =>
    Math.max(
      0,
      rows.findIndex((_, index) => !scores[index]),
    ),
  );
  const totalWeight = rows.reduce((sum, { weight }) => sum + weight, 0);

  function give(row: number, points: number): void {
    onChange(rows.map((_, index) => (index === row ? points : (scores[index] ?? null))));
    setMarked((row + 1) % rows.length);
  }

  useDeskKeys(
    disabled
      ? {}
      : {
          ...Object.fromEntries(POINTS.map((points) => [points % 10, () => give(marked, points)])),
          backspace: () => setMarked(Math.max(0, marked - 1)),
        },
  );

  return rows.map(({ name: criterion, weight }, row) => (
    <div key={criterion} className="flex flex-col gap-1">
      <p className="flex items-baseline justify-between gap-2">
        <span
          className={clsx(
            "min-w-0 font-bold wrap-anywhere",
            row === marked && !disabled && "underline-offset-4 lg:underline",
          )}
        >
          {criterion}
        </span>
        {rows.length > 1 && (
          <span className="text-sm whitespace-nowrap text-muted">
            {t("{percent}% of the score", { percent: Math.round((100 * weight) / totalWeight) })}
          </span>
        )}
      </p>
      <div role="radiogroup" aria-label={criterion} className="flex gap-0.5">
        {POINTS.map((points) => (
          <label
            key={points}
            className="relative grid h-11 flex-1 place-items-center rounded-badge bg-surface font-bold tabular-nums transition has-checked:bg-fore has-checked:text-back has-focus-visible:outline-2 has-focus-visible:outline-offset-1 has-focus-visible:outline-fore has-disabled:opacity-60"
          >
            <input
              type="radio"
              name={`${name}-${row}`}
              className="input-overlay"
              disabled={disabled}
              checked={scores[row] === points}
              onChange={() => give(row, points)}
            />
            {points}
          </label>
        ))}
      </div>
    </div>
  ));
}
