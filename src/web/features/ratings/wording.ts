import type { Rating, RatingChange } from "../../../contract/api/ratings.ts";
import { ARENAS } from "../../../contract/arenas.ts";
import { OVERALL, type RatingScope } from "../../../contract/ratings.ts";
import { t } from "../../../contract/words.ts";
import { formatMoment, formatNumber } from "../../lib/format.ts";

export const scopeName = (scope: RatingScope) => (scope === OVERALL ? t("Overall") : ARENAS[scope].name);

export function recordText({ wins, losses, draws }: Rating): string {
  return Object.entries({ won: wins, lost: losses, drawn: draws })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${formatNumber(count)}\u00a0${word}`)
    .join(", ");
}

export const dayOf = ({ ratedAt }: RatingChange) => formatMoment(ratedAt, { month: "short", day: "numeric" });

const VERBS = { win: t("Beat"), loss: t("Lost to"), draw: t("Drew with") };

export function changeText(point: RatingChange): string {
  const { result, opponent, change, weight } = point;
  const signed = change.toLocaleString("en-US", { signDisplay: "exceptZero" });
  const rematch = weight < 1 ? t(", a rematch that counted {weight}%", { weight: weight * 100 }) : "";
  // The two marks isolate the name, as <bdi> would.
  return t("{verb} ⁨{name}⁩ on {day} ({signed}{rematch})", {
    verb: VERBS[result],
    name: opponent.displayName,
    day: dayOf(point),
    signed,
    rematch,
  });
}
