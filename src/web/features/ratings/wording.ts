import type { Rating, RatingChange } from "../../../contract/api/ratings.ts";
import { currentLanguage, t } from "../../../contract/words.ts";
import { formatMoment } from "../../lib/format.ts";

export function recordText({ wins, losses, draws }: Rating): string {
  return [
    wins > 0 && t("{wins, number}\u00a0won", { wins }),
    losses > 0 && t("{losses, number}\u00a0lost", { losses }),
    draws > 0 && t("{draws, number}\u00a0drawn", { draws }),
  ]
    .filter(Boolean)
    .join(", ");
}

export const dayOf = ({ ratedAt }: RatingChange) => formatMoment(ratedAt, { month: "short", day: "numeric" });

export function changeText(point: RatingChange): string {
  const { result, opponent, change, weight } = point;
  const signed = change.toLocaleString(currentLanguage(), { signDisplay: "exceptZero" });
  return t(
    "{result, select, win {Beat {name}} loss {Lost to {name}} other {Drew with {name}}} on {day} ({change})",
    {
      result,
      // The two marks isolate the name, as <bdi> would.
      name: `\u2068${opponent.displayName}\u2069`,
      day: dayOf(point),
      change:
        weight < 1
          ? t("{change}, a rematch that counted {percent, number}%", {
              change: signed,
              percent: weight * 100,
            })
          : signed,
    },
  );
}
