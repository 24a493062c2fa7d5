import fc from "fast-check";
import { expect, test } from "vitest";
import { percentages } from "./battles.ts";
import { decideVerdict } from "./verdict.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });

// Small counts, so that ties are common.
const rounds = fc.array(fc.record({ left: fc.nat(3), right: fc.nat(3) }), { minLength: 1, maxLength: 9 });
const played = (...scores) => scores.map(([left, right]) => ({ left, right }));

test.each([
  ["rounds outrank votes", played([2, 1], [2, 1], [0, 90]), "left"],
  ["a tied round goes to nobody", played([5, 5], [5, 5], [0, 1]), "right"],
  ["level on rounds, the total decides", played([9, 1], [3, 3], [1, 2]), "left"],
  ["level on both is a draw", played([2, 1], [1, 2]), "draw"],
  ["silence is not a draw", played([0, 0], [0, 0]), "no_votes"],
])("%s", (_, splits, verdict) => {
  expect(decideVerdict(splits)).toBe(verdict);
});

test("swapping the sides swaps the winner, so neither a side nor chance is ever favoured", () => {
  const mirrored = { left: "right", right: "left", draw: "draw", no_votes: "no_votes" };
  check(rounds, (splits) => {
    const swapped = splits.map(({ left, right }) => ({ left: right, right: left }));
    expect(decideVerdict(swapped)).toBe(mirrored[decideVerdict(splits)]);
  });
});

test("the order of the rounds doesn't matter", () => {
  check(rounds, (splits) => {
    expect(decideVerdict(splits.toReversed())).toBe(decideVerdict(splits));
  });
});

test("an extra vote never hurts, and it breaks any draw", () => {
  const worth = { right: 0, draw: 1, no_votes: 1, left: 2 };
  check(rounds, fc.nat(), (splits, pick) => {
    const index = pick % splits.length;
    const helped = splits.with(index, { ...splits[index], left: splits[index].left + 1 });
    const [before, after] = [worth[decideVerdict(splits)], worth[decideVerdict(helped)]];
    expect(after).toBeGreaterThanOrEqual(before === worth.draw ? worth.left : before);
  });
});

test("percentages are whole, add up to 100 and are within half a point of the truth", () => {
  expect(percentages({ left: 0, right: 0 })).toEqual({ left: 0, right: 0 });
  expect(percentages({ left: 1, right: 7 })).toEqual({ left: 13, right: 87 });
  check(fc.nat(1e6), fc.integer({ min: 1, max: 1e6 }), (left, right) => {
    const shown = percentages({ left, right });
    expect(Number.isInteger(shown.left)).toBe(true);
    expect(shown.left + shown.right).toBe(100);
    expect(Math.abs(shown.left - (100 * left) / (left + right))).toBeLessThanOrEqual(0.5);
  });
});
