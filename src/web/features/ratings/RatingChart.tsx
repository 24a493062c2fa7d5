import { useId, useState } from "react";
import { Link } from "react-router";
import type { RatingChange } from "../../../contract/api/ratings.ts";
import { t } from "../../../contract/words.ts";
import { battlePath } from "../../lib/paths.ts";
import { ChartScale } from "../../ui/ChartScale.tsx";
import { changeText, dayOf } from "./wording.ts";

const SCALE_STEP = 100;

/** The points are radio buttons, so that a finger, the arrow keys and a screen reader can each read one. */
export function RatingChart({ history }: { history: RatingChange[] }) {
  const name = useId();
  const [chosenId, choose] = useState<number>();
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;

  const chosen = history.find(({ id }) => id === chosenId) ?? last;
  const ratings = [first.rating - first.change, ...history.map(({ rating }) => rating)];
  const bottom = Math.floor((Math.min(...ratings) - 1) / SCALE_STEP) * SCALE_STEP;
  const top = Math.ceil((Math.max(...ratings) + 1) / SCALE_STEP) * SCALE_STEP;
  const depthOf = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const line = ratings.map((rating, index) => `${index},${depthOf(rating)}`).join(" ");

  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-2.5 gap-y-3">
      <ChartScale labels={[top, (top + bottom) / 2, bottom]} />
      <div
        role="radiogroup"
        aria-label={t("Rating after each battle")}
        className="relative me-2 flex h-28 border-y border-line"
      >
        <div className="absolute inset-x-0 top-1/2 border-t border-line" />
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${history.length} 100`}
          preserveAspectRatio="none"
          className="absolute size-full overflow-visible"
        >
          <polyline
            points={line}
            vectorEffect="non-scaling-stroke"
            className="fill-none stroke-fore stroke-2"
          />
        </svg>
        {history.map((point) => (
          <label
            key={point.id}
            className="relative flex-1 has-focus-visible:outline-2"
            onPointerEnter={() => choose(point.id)}
          >
            <input
              type="radio"
              name={name}
              className="peer sr-only"
              aria-label={`${point.rating}: ${changeText(point)}`}
              checked={point === chosen}
              onChange={() => choose(point.id)}
            />
            <span
              className="-translate-1/2 absolute left-full size-2 rounded-full bg-fore peer-checked:size-3.5 peer-checked:bg-heart"
              style={{ top: `${depthOf(point.rating)}%` }}
            />
          </label>
        ))}
      </div>
      <p aria-hidden className="col-start-2 -mt-1 flex justify-between text-xs text-muted">
        <span>{t("Before {day}", { day: dayOf(first) })}</span>
        <span>{dayOf(last)}</span>
      </p>
      <p className="col-span-2 text-muted wrap-anywhere">
        <strong className="text-fore">{chosen.rating}</strong> · {changeText(chosen)}{" "}
        {chosen.battleId && (
          <Link to={battlePath({ id: chosen.battleId })} className="whitespace-nowrap text-link underline">
            {t("See the battle")}
          </Link>
        )}
      </p>
    </div>
  );
}
