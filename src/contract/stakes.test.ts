import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTCOMES } from "./battles.ts";
import { divideBattle, divideStakes, splitPot, totalPrizes } from "./stakes.ts";

const amount = fc.nat(100_000);
const stakes = fc.record({ pot: amount, prize: amount, runnerUpPrize: amount, bonus: amount });
const bonusTo = fc.constantFrom("first", "second", null);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 500 });

test("two fees of 501 pay the host 300 and the winner 702", () => {
  expect(splitPot(1002)).toEqual({ host: 300, winner: 702 });
});

test("all of the pot is paid, and only the prizes that nobody won go back", () => {
  holds(stakes, fc.constantFrom(...OUTCOMES), bonusTo, (terms, outcome, award) => {
    const { host, first, second } = divideStakes(terms, outcome, award);
    const returned = { win: 0, draw: 0, forfeit: terms.runnerUpPrize, walkover: totalPrizes(terms) }[outcome];
    expect(host + first + second + returned).toBe(terms.pot + totalPrizes(terms));
    expect([host, first, second].every((part) => Number.isInteger(part) && part >= 0)).toBe(true);
  });
});

test("quitting pays nothing, whatever the host had awarded", () => {
  holds(stakes, fc.constantFrom("forfeit", "walkover"), bonusTo, (terms, outcome, award) => {
    expect(divideStakes(terms, outcome, award).second).toBe(0);
  });
});

test("a draw is halved, with the odd credit to the earlier entrant", () => {
  const draw = { entryFee: 0, prize: 100, runnerUpPrize: 1, bonus: 10, outcome: "draw", winnerEntryId: null };
  expect([...divideBattle({ ...draw, bonusEntryId: null }, [9, 4]).byEntry.values()]).toEqual([55, 56]);
  expect([...divideBattle({ ...draw, bonusEntryId: 9 }, [9, 4]).byEntry.values()]).toEqual([60, 51]);
});
