import { expect, test } from "vitest";
import { byCrowd } from "../../../../contract/qualifiers/by-crowd.ts";
import { PAIR_LIMITS } from "../../../../contract/qualifiers/pair-limits.ts";
import { fitAtOnce, withRuns } from "../../../../contract/qualifiers/strengths.ts";
import { seeded } from "../../../testing/seeded.ts";
import { Dealer } from "./dealer.ts";
import { simulate } from "./testing/simulation.ts";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const runs = (scenario, count = 8) =>
  upTo(count).map((seed) =>
    simulate({ entries: 32, cut: 8, judgements: 1_000, method: "dealt", seed, ...scenario }),
  );
const showings = (picks, place) => picks.filter(([winner, loser]) => [winner, loser].includes(place)).length;
const signed = (voters) => ({
  picks: voters.flatMap((picks) => withRuns(picks)).map((pick, index) => pick.with(4, String(index))),
});

/** One voter's pairs, for as long as they are dealt any. The higher number always wins. */
function judgeAll(dealer, voterId) {
  const history = [];
  for (let userIds = dealer.deal(voterId, history); userIds; userIds = dealer.deal(voterId, history))
    history.push({ userIds, winnerId: Math.max(...userIds) });
  return history.map(({ userIds }) => userIds.toSorted((a, b) => b - a));
}

test.each([2, 3, 5, 9, 40])(
  "in a field of %i, a voter gets no entry of their own, and no pair twice",
  (size) => {
    const dealer = new Dealer(fitAtOnce([], upTo(size)), 2);
    for (const voterId of [0, 1]) {
      const pairs = judgeAll(dealer, voterId);
      expect(pairs.flat()).not.toContain(voterId);
      expect(new Set(pairs.map(String)).size).toBe(pairs.length);
      for (const userId of upTo(size))
        expect(showings(pairs, userId)).toBeLessThanOrEqual(PAIR_LIMITS.meetings);
      const others = size - voterId;
      if (size <= 5) expect(pairs.length).toBe((others * (others - 1)) / 2);
      if (size === 40) expect(pairs.length).toBe(PAIR_LIMITS.perVoter);
    }
  },
);

test("every entry gets its fair showings first, and later pairs go to the cut", () => {
  for (const { picks } of runs({ judgements: 32 * 10 }))
    expect(Math.min(...upTo(32).map((place) => showings(picks, place)))).toBeGreaterThanOrEqual(
      PAIR_LIMITS.fairShowings,
    );
  const all = runs({}).flatMap(({ picks }) => picks);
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

test("a brigade that judges as much as anyone gains a middling entry less than a place", () => {
  const places = (size) =>
    runs({ brigade: { size, place: 16, habit: "casual" } }, 12).map(({ ranking }) => ranking.indexOf(16));
  const [alone, ...backed] = [0, 20, 100].map(
    (size) => places(size).reduce((sum, place) => sum + place) / 12,
  );
  expect(Math.min(...backed)).toBeGreaterThan(alone - 1);
});

test("the best entry goes through, with a brigade behind it or without", () => {
  for (const size of [0, 50])
    for (const { ranking } of runs({ brigade: { size, place: 1, habit: "casual" } }))
      expect(ranking.indexOf(1)).toBeLessThan(8);
});

test.each([1, 16, 500])("%i voters who all agree get their order", (count) => {
  for (const size of [3, 5, 6, 8]) {
    const dealer = new Dealer(fitAtOnce([], upTo(size)), 2, seeded(size));
    const ranked = byCrowd.rank(signed(upTo(count).map(() => judgeAll(dealer, 0))), upTo(size));
    expect(ranked.map(({ userId }) => userId)).toEqual(upTo(size).reverse());
  }
});

test.each([7, 16, 32])(
  "a field of %i that is dealt to voters who all agree gets their best three",
  (size) => {
    for (const pairs of [5, 10, 40]) {
      const dealer = new Dealer(fitAtOnce([], upTo(size)), 3, seeded(size));
      const voters = upTo(100).map(() => judgeAll(dealer, 0).slice(0, pairs));
      const best = byCrowd.rank(signed(voters), upTo(size)).slice(0, 3);
      expect(best.map(({ userId }) => size - userId).sort(), `${pairs} pairs each`).toEqual([0, 1, 2]);
    }
  },
);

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
  [[[1, 9, 1, true, "a"]], "doesn't fit"],
  [[[1, 2, 2, true, "a"]], "don't add up"],
  [Array(2).fill([1, 2, 1, true, "a"]), "listed twice"],
])("a recount refuses %j", (picks, fault) => {
  expect(() => byCrowd.rank({ picks }, upTo(6))).toThrow(fault);
});
