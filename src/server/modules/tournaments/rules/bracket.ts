// A knockout as a pure function of its seeds and its results.
import { countRounds } from "../../../../contract/tournaments.ts";

export interface Place {
  round: number;
  slot: number;
}

export interface Pairing extends Place {
  sides: [top: number | null, bottom: number | null];
  isBye: boolean;
  winnerUserId: number | null;
}

export const at = (place: Place) => (other: Place) =>
  other.round === place.round && other.slot === place.slot;

/** Seeds from top to bottom, such as 1 8 4 5 2 7 3 6, so that the best meet as late as they can. */
function seedOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  return seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

/** Every match, round by round. `seeded` has the top seed first; the seeds that it lacks are byes. */
export function drawBracket(
  seeded: number[],
  results: (Place & { winnerUserId: number | null })[],
): Pairing[] {
  const rounds = countRounds(seeded.length);
  const bracket: Pairing[] = [];
  let field = seedOrder(rounds).map((seed) => seeded[seed - 1] ?? null);

  for (let round = 1; round <= rounds; round++) {
    const pairings = Array.from({ length: field.length / 2 }, (_, slot): Pairing => {
      const [top = null, bottom = null] = field.slice(slot * 2);
      const isBye = round === 1 && bottom === null;
      const winnerUserId = isBye ? top : (results.find(at({ round, slot }))?.winnerUserId ?? null);
      return { round, slot, sides: [top, bottom], isBye, winnerUserId };
    });
    bracket.push(...pairings);
    field = pairings.map(({ winnerUserId }) => winnerUserId);
  }
  return bracket;
}
