// Lays who-gets-how-far over today's draw, and reads it back.
import type { PredictionGame } from "../../../contract/api/predictions.ts";
import type { Reach } from "../../../contract/predictions.ts";

type Draw = PredictionGame["draw"];
export type Seeded = NonNullable<Draw[number]>;

export interface Pairing {
  /** Its winner is among this many. */
  top: number;
  slot: number;
  sides: [Seeded | null, Seeded | null];
  isBye: boolean;
  winner: Seeded | null;
}

function chosen([a, b]: [Seeded, Seeded], top: number, picks: Reach[]): Seeded | null {
  const topOf = ({ user }: Seeded) => picks.find(({ userId }) => userId === user.id)?.top ?? Infinity;
  // A new draw may pair two who were both picked to go on.
  if (topOf(a) === topOf(b) || Math.min(topOf(a), topOf(b)) > top) return null;
  return topOf(a) < topOf(b) ? a : b;
}

/** Round by round. With `bySeed`, the higher seed wins wherever the picks don't say. */
export function playOut(draw: Draw, picks: Reach[], { bySeed = false } = {}): Pairing[][] {
  const rounds: Pairing[][] = [];
  let field = draw;
  for (let top = draw.length / 2; top >= 1; top /= 2) {
    const round = Array.from({ length: top }, (_, slot): Pairing => {
      const [a = null, b = null] = field.slice(slot * 2);
      const isBye = rounds.length === 0 && !b;
      if (!a || !b) return { top, slot, sides: [a, b], isBye, winner: isBye ? a : null };
      const favourite = a.seed < b.seed ? a : b;
      return {
        top,
        slot,
        sides: [a, b],
        isBye,
        winner: chosen([a, b], top, picks) ?? (bySeed ? favourite : null),
      };
    });
    rounds.push(round);
    field = round.map(({ winner }) => winner);
  }
  return rounds;
}

export function picksIn(rounds: Pairing[][]): Reach[] {
  const tops = new Map(rounds.flat().flatMap(({ winner, top }) => (winner ? [[winner.user.id, top]] : [])));
  return [...tops].map(([userId, top]) => ({ userId, top }));
}

/** The loser goes no further, and every other pick stands. */
export function pickWinner(picks: Reach[], { sides, top, winner }: Pairing, { user }: Seeded): Reach[] {
  if (winner?.user.id === user.id) return picks;
  const pair = sides.flatMap((side) => side?.user.id ?? []);
  return [
    ...picks.filter(({ userId }) => !pair.includes(userId)),
    ...pair.map((userId) => ({ userId, top: userId === user.id ? top : top * 2 })),
  ];
}

export const areSame = (a: Reach[], b: Reach[]) =>
  a.length === b.length &&
  a.every((one) => b.some(({ userId, top }) => userId === one.userId && top === one.top));
