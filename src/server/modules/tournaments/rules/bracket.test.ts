import fc from "fast-check";
import { expect, test } from "vitest";
import { DECISIONS, divideFinal } from "../../../../contract/tournaments.ts";
import { drawBracket } from "./bracket.ts";

const SIZES = Array.from({ length: 127 }, (_, index) => index + 2);

/** Plays a bracket out. Entrants are named by their seeds. */
function playOut(size, pickWinner) {
  const seeded = Array.from({ length: size }, (_, index) => index + 1);
  const played = [];
  for (;;) {
    const bracket = drawBracket(seeded, played);
    const ready = bracket.filter(({ sides, winnerUserId }) => !winnerUserId && sides.every(Boolean));
    if (ready.length === 0) return { seeded, bracket, played };
    played.push(...ready.map((match) => ({ ...match, winnerUserId: pickWinner(match.sides) })));
  }
}

const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

test("at every size, whoever wins each match, all but the champion lose exactly once", () => {
  for (const size of SIZES) {
    const property = fc.property(fc.infiniteStream(fc.nat(1)), (picks) => {
      const { seeded, bracket, played } = playOut(size, (sides) => sides[picks.next().value]);
      const losers = played.map(({ sides, winnerUserId }) => sides.find((seed) => seed !== winnerUserId));
      expect(ascending([...losers, bracket.at(-1).winnerUserId])).toEqual(seeded);
    });
    fc.assert(property, { seed: size, numRuns: 4 });
  }
});

test("at every size, byes go to the top seeds, and the favourites meet as late as they can", () => {
  for (const size of SIZES) {
    const { seeded, bracket } = playOut(size, (sides) => Math.min(...sides));
    const places = bracket.length + 1;
    expect(places >= size && places < size * 2).toBe(true);
    const byes = bracket.filter(({ isBye }) => isBye).map(({ winnerUserId }) => winnerUserId);
    expect(ascending(byes)).toEqual(seeded.slice(0, places - size));
    const strays = bracket.filter(
      ({ round, sides, isBye }) => !isBye && sides[0] + sides[1] !== places / 2 ** (round - 1) + 1,
    );
    expect(strays).toEqual([]);
  }
});

test("a final pays the whole pot or none of it, and never more than is held", () => {
  const stakes = fc.record({ entryFee: fc.nat(50_000), prize: fc.nat(1e6), runnerUpPrize: fc.nat(1e6) });
  const property = fc.property(
    stakes,
    fc.constantFrom(...SIZES),
    fc.constantFrom(...DECISIONS),
    (terms, size, decision) => {
      const { host, first, second } = divideFinal(terms, size, decision);
      const [paid, pot] = [host + first + second, terms.entryFee * size];
      expect(paid === 0 || paid >= pot).toBe(true);
      expect(paid).toBeLessThanOrEqual(pot + terms.prize + terms.runnerUpPrize);
    },
  );
  fc.assert(property, { seed: 11 });
});
