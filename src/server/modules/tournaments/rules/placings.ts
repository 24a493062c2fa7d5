import type { Standing } from "../../../../contract/api/tournament-stages.ts";

/** Whoever got to a later stage is placed above all who didn't. Shared places stay shared. */
export function finalPlacings(stages: Standing[][]): Pick<Standing, "userId" | "place">[] {
  const places = new Map<number, number>();
  for (const standings of stages.toReversed()) {
    let [previous, place] = [0, 0];
    for (const standing of standings.filter(({ userId }) => !places.has(userId))) {
      if (standing.place !== previous) [previous, place] = [standing.place, places.size + 1];
      places.set(standing.userId, place);
    }
  }
  return [...places].map(([userId, place]) => ({ userId, place }));
}
