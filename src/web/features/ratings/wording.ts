import type { Rating, RatingChange } from "../../../contract/api/ratings.ts";
import { ARENAS } from "../../../contract/arenas.ts";
import { OVERALL, type RatingScope } from "../../../contract/ratings.ts";
import { formatMoment, formatNumber } from "../../lib/format.ts";

export const scopeName = (scope: RatingScope) => (scope === OVERALL ? "Overall" : ARENAS[scope].name);

export function recordText({ wins, losses, draws }: Rating): string {
  return Object.entries({ won: wins, lost: losses, drawn: draws })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${formatNumber(count)}\u00a0${word}`)
    .join(", ");
}

export const dayOf = ({ ratedAt }: RatingChange) => formatMoment(ratedAt, { month: "short", day: "numeric" });

const VERBS = { win: "Beat", loss: "Lost to", draw: "Drew with" };

export function changeText(point: RatingChange): string {
  const { result, opponent, change, weight } = point;
  const signed = change.toLocaleString("en-US", { signDisplay: "exceptZero" });
  const rematch = weight < 1 ? `, a rematch that counted ${weight * 100}%` : "";
  // The two marks isolate the name, as <bdi> would.
  return `${VERBS[result]} \u2068${opponent.displayName}\u2069 on ${dayOf(point)} (${signed}${rematch})`;
}
