import { expect, test } from "vitest";
import { sheetsOf } from "./sheets.tsx";

function knockout(size, decidedRounds) {
  const rounds = Array.from({ length: Math.log2(size) }, (_, at) => ({
    number: at + 1,
    name: `Round ${at + 1}`,
    part: null,
  }));
  const matches = rounds.flatMap(({ number: round }) =>
    Array.from({ length: size / 2 ** round }, (_, slot) => ({
      round,
      slot,
      userIds: round <= decidedRounds + 1 ? [1, 2] : [],
      decision: round <= decidedRounds ? "win" : null,
    })),
  );
  return { format: "knockout", size, rounds, matches };
}

test("a large bracket shows its current round in parts, and a tree once eight are left", () => {
  const titlesAfter = (rounds) => sheetsOf(knockout(128, rounds)).map(({ title }) => title ?? "tree");
  expect([0, 1, 3, 4].map(titlesAfter)).toEqual([
    Array(4).fill("Round 1"),
    ["Round 2", "Round 2"],
    ["Round 4"],
    ["tree"],
  ]);
});

test("a long table takes several sheets", () => {
  const standings = Array.from({ length: 40 }, (_, userId) => ({ userId }));
  expect(sheetsOf({ format: "swiss", matches: [{}], standings })).toHaveLength(3);
});
