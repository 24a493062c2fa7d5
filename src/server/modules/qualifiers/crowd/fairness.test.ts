import { expect, test } from "vitest";
import { byCrowd } from "../../../../contract/qualifiers/by-crowd.ts";
import { PAIR_LIMITS } from "../../../../contract/qualifiers/pair-limits.ts";
import { fitAtOnce } from "../../../../contract/qualifiers/strengths.ts";
import { Dealer } from "./dealer.ts";
import { simulate } from "./testing/simulation.ts";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const runs = (scenario, count = 8) =>
  upTo(count).map((seed) =>
    simulate({ entries: 32, cut: 8, judgements: 1_000, method: "dealt", seed, ...scenario }),
  );
const showings = (voters, place) => voters.flat(2).filter((userId) => userId === place).length;
const signed = (voters) => ({
  voters: voters.map((picks, voter) => picks.map((pick, turn) => [...pick, `${voter}:${turn}`])),
});

test.each([2, 3, 5, 9, 40])(
  "in a field of %i, a voter gets no entry of their own, and no pair twice",
  (size) => {
    const dealer = new Dealer(fitAtOnce([], upTo(size)), 2);
    for (const voterId of [0, 1]) {
      const history = [];
      for (let userIds = dealer.deal(voterId, history); userIds; userIds = dealer.deal(voterId, history))
        history.push({ userIds });
      const pairs = history.map(({ userIds }) => userIds);
      expect(pairs.flat()).not.toContain(voterId);
      expect(() => byCrowd.rank(signed([pairs]), upTo(size))).not.toThrow();
      const others = size - voterId;
      if (size <= 5) expect(pairs.length).toBe((others * (others - 1)) / 2);
      if (size === 40) expect(pairs.length).toBe(PAIR_LIMITS.perVoter);
    }
  },
);

test("every entry gets its fair showings first, and later pairs go to the cut", () => {
  for (const { voters } of runs({ judgements: 200 }))
    expect(Math.min(...upTo(32).map((place) => showings(voters, place)))).toBeGreaterThanOrEqual(
      PAIR_LIMITS.fairShowings,
    );
  const all = runs({}).flatMap(({ voters }) => voters);
  expect(showings(all, 8) + showings(all, 9)).toBeGreaterThan(2 * (showings(all, 31) + showings(all, 32)));
});

test.each(["tireless", "hasty", "sly"])(
  "a %s brigade as large as the honest crowd lifts a weak entry by likes, but not by pairs",
  (habit) => {
    const brigade = { size: 100, place: 24, habit };
    const lifted = (method) =>
      runs({ method, brigade }).filter(({ ranking }) => ranking.indexOf(24) < 8).length;
    expect([lifted("likes"), lifted("dealt")]).toEqual([8, 0]);
  },
);

test("the best entry goes through, with a brigade behind it or without", () => {
  for (const size of [0, 50])
    for (const { ranking } of runs({ brigade: { size, place: 1, habit: "casual" } }))
      expect(ranking.indexOf(1)).toBeLessThan(8);
});

test.each([1, 16, 500])("%i voters who all agree get their order", (count) => {
  const picks = upTo(5).flatMap((winner) => upTo(winner - 1).map((loser) => [winner, loser]));
  const ranked = byCrowd.rank(signed(Array(count).fill(picks)), upTo(5));
  expect(ranked.map(({ userId }) => userId)).toEqual([5, 4, 3, 2, 1]);
});

test.each([
  [3, 2],
  [60, 40],
  [510, 490],
])("between two entries, %i picks beat %i", (more, fewer) => {
  const voters = [...Array(more).fill([[2, 1]]), ...Array(fewer).fill([[1, 2]])];
  expect(byCrowd.rank(signed(voters), [1, 2])[0].userId).toBe(2);
});

test("a tie goes to the entry judged more often, then to the earlier, and one never judged comes last", () => {
  const voters = [[[2, 3]], [[3, 2]], [[4, 5]], [[5, 4]], [[4, 5]], [[5, 4]]];
  expect(byCrowd.rank(signed(voters), upTo(5)).map(({ userId, tieBreak }) => [userId, tieBreak])).toEqual([
    [4, null],
    [5, "entry"],
    [2, "showings"],
    [3, "entry"],
    [1, null],
  ]);
});

test.each([
  [[[1, 9]], "doesn't fit"],
  [
    [
      [1, 2],
      [2, 1],
    ],
    "one pair twice",
  ],
  [upTo(5).map((other) => [6, other]), "more often than is allowed"],
])("a recount refuses %j", (picks, fault) => {
  expect(() => byCrowd.rank(signed([picks]), upTo(6))).toThrow(fault);
});
