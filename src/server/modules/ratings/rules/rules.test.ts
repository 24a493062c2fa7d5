import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS } from "../../../../contract/units.ts";
import { rate } from "./glicko.ts";
import { afterBattle, deviationAt, newcomer } from "./standing.ts";

const START = new Date(0);

test("the worked example in Glickman's paper", () => {
  const games = [
    { opponent: { rating: 1400, deviation: 30 }, score: 1, weight: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0, weight: 1 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0, weight: 1 },
  ];
  const after = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, games, 1);
  // The paper rounds at each step, which moves the last digit.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test("a win never lowers a rating, a loss never raises it, and idling only adds doubt", () => {
  const standing = fc
    .record({ rating: fc.integer({ min: 0, max: 3500 }), deviation: fc.integer({ min: 20, max: 350 }) })
    .map((skill) => ({ ...newcomer(START), ...skill }));
  const weights = fc.constantFrom(0, 0.25, 0.5, 1);
  const property = fc.property(
    standing,
    standing,
    weights,
    fc.nat(5000),
    (player, opponent, weight, days) => {
      const at = new Date(days * DAY_MS);
      const after = (result) => afterBattle(player, { opponent, result, weight, at });
      expect(after("win").rating).toBeGreaterThanOrEqual(player.rating);
      expect(after("loss").rating).toBeLessThanOrEqual(player.rating);
      expect(deviationAt(player, at)).toBeGreaterThanOrEqual(player.deviation);
      expect(after("draw").deviation).toBeLessThanOrEqual(350.001);
    },
  );
  fc.assert(property, { seed: 8 });
});
