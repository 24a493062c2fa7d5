import { seasonPointsFor } from "../../../contract/series.ts";

interface Row {
  userId: number;
  points: number;
  /** Best first. */
  places: number[];
}

/** More points, then the better best place, then the next. */
function compare(a: Row, b: Row): number {
  const placeAt = ({ places }: Row, index: number) => places[index] ?? Number.MAX_SAFE_INTEGER;
  const differences = Array.from(
    { length: Math.max(a.places.length, b.places.length) },
    (_, index) => placeAt(a, index) - placeAt(b, index),
  );
  return b.points - a.points || (differences.find(Boolean) ?? 0);
}

/** Those whom nothing separates share a place. */
export function seasonTable(placings: { userId: number; place: number }[]): (Row & { place: number })[] {
  const rows = new Map<number, Row>();
  for (const { userId, place } of placings.toSorted((a, b) => a.place - b.place || a.userId - b.userId)) {
    const { points = 0, places = [] } = rows.get(userId) ?? {};
    rows.set(userId, { userId, points: points + seasonPointsFor(place), places: [...places, place] });
  }
  let place = 0;
  return [...rows.values()].sort(compare).map((row, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, row) !== 0) place = index + 1;
    return { ...row, place };
  });
}
