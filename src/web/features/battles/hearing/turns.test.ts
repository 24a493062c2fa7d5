import { expect, test } from "vitest";
import { afterEnd, afterSwipe, firstTurn } from "./turns.ts";

const MOVES = { end: afterEnd, on: (turn) => afterSwipe(turn, 1), back: (turn) => afterSwipe(turn, -1) };

test.each([
  ["end", "left alone"],
  ["end end", "right of both"],
  ["end end end", "left of both"],
  ["back", "right alone"],
  ["on", "left alone"],
  ["on on", "left of both"],
  ["on on on", "left of both"],
  ["on on back", "left alone"],
  ["on back", "right alone"],
  ["on end", "right alone"],
  ["on end end", "left of both"],
])("with the right drawn first, %s gives %s", (moves, expected) => {
  const { side, isAlone } = moves.split(" ").reduce((turn, move) => MOVES[move](turn), firstTurn("right"));
  expect(`${side} ${isAlone ? "alone" : "of both"}`).toBe(expected);
});
