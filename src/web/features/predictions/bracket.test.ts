import { expect, test } from "vitest";
import { picksIn, pickWinner, playOut } from "./bracket.ts";

const drawOf = (...seeds) => seeds.map((seed) => seed && { seed, user: { id: seed } });
const winners = (rounds) => rounds.map((round) => round.map(({ winner }) => winner?.seed ?? null));

test("changing a winner undoes only what the loser had won", () => {
  const draw = drawOf(1, null, 4, 5, 2, null, 3, null);
  expect(winners(playOut(draw, []))).toEqual([[1, null, 2, 3], [null, null], [null]]);
  const rounds = playOut(draw, [{ userId: 5, top: 1 }], { bySeed: true });
  expect(winners(rounds)).toEqual([[1, 5, 2, 3], [5, 2], [5]]);
  const changed = pickWinner(picksIn(rounds), rounds[0][1], draw[2]);
  expect(winners(playOut(draw, changed))).toEqual([[1, 4, 2, 3], [null, 2], [null]]);
});

test("in a new draw, the one picked to go further wins", () => {
  const picks = picksIn(playOut(drawOf(1, 4, 2, 3), [], { bySeed: true }));
  expect(winners(playOut(drawOf(2, 1, 3, 4), picks))).toEqual([[1, null], [null]]);
});
