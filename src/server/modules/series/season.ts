import { seasonPointsFor } from "../../../contract/series.ts";

interface Entrant {
  userId: number;
  crewName: string | null;
}

/** What someone wins alone and what their crew wins add up apart. A crew keeps its points under a new name. */
export const entrantKey = ({ userId, crewName }: Entrant) => `${crewName ? "crew" : "solo"}:${userId}`;

interface Row extends Entrant {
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

/** `placings` are oldest first. Those whom nothing separates share a place. */
export function seasonTable(placings: (Entrant & { place: number })[]): (Row & { place: number })[] {
  const rows = new Map<string, Row>();
  for (const { place, ...entrant } of placings) {
    const { points = 0, places = [] } = rows.get(entrantKey(entrant)) ?? {};
    rows.set(entrantKey(entrant), {
      ...entrant,
      points: points + seasonPointsFor(place),
      places: [...places, place].sort((a, b) => a - b),
    });
  }
  let place = 0;
  return [...rows.values()]
    .sort((a, b) => compare(a, b) || a.userId - b.userId)
    .map((row, index, sorted) => {
      const above = sorted[index - 1];
      if (!above || compare(above, row) !== 0) place = index + 1;
      return { ...row, place };
    });
}
