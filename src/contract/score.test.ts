import { expect, test } from "vitest";
import { decidingScore } from "./score.ts";

const battle = ({ votes = [1, 2], rounds = [0, 1], picks = [], disqualified = false, ...rest }) => ({
  outcome: "win",
  totalRounds: 3,
  judges: picks.map((entryId) => ({ entryId })),
  entries: ["left", "right"].map((side, n) => ({
    id: n + 1,
    side,
    votes: votes[n],
    roundsWon: rounds[n],
    disqualified: disqualified && n === 1,
  })),
  ...rest,
});

test.each([
  [{ votes: [3, 6], rounds: [2, 1] }, "rounds", { left: 2, right: 1 }],
  [{ votes: [3, 6], rounds: [1, 1] }, "votes", { left: 3, right: 6 }],
  [{ totalRounds: 1 }, "votes", { left: 1, right: 2 }],
  [{ picks: [1, 1, 2] }, "judges", { left: 2, right: 1 }],
  [{ picks: [1, 2] }, "rounds", { left: 0, right: 1 }],
  [{ outcome: "forfeit", picks: [2] }, "forfeit", null],
  [{ outcome: "forfeit", disqualified: true }, "disqualification", null],
])("%j was decided by %s", (facts, by, split) => {
  expect(decidingScore(battle(facts))).toEqual({ by, split });
});
