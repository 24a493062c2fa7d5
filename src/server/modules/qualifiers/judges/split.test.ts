import { expect, test } from "vitest";
import { weightedTotal } from "../../../../contract/criteria.ts";
import { groupBy } from "../../../../contract/group-by.ts";
import { byJudges } from "../../../../contract/qualifiers/by-judges.ts";
import { splitField } from "./split.ts";

const upTo = (count, from = 1) => Array.from({ length: count }, (_, index) => from + index);
const split = (entries, judges, perEntry) =>
  splitField({ entries, judges, reserves: [], perEntry, held: [] });
const idsOf = (ranking) => ranking.map(({ userId }) => userId);

function seeded(seed) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return { random, normal: () => upTo(12).reduce((sum) => sum + random(), -6) };
}

test.each([
  [150, 6, 2],
  [150, 5, 1],
  [2_000, 20, 3],
])(
  "%i entries among %i judges, %i each: shares are even, and every judge meets every other",
  (size, panel, each) => {
    const cards = split(upTo(size), upTo(panel), each);
    const loads = [...groupBy(cards, ({ judgeId }) => judgeId).values()].map(({ length }) => length);
    expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
    const entries = [...groupBy(cards, ({ userId }) => userId).values()];
    expect([entries.length, Math.min(...entries.map(({ length }) => length))]).toEqual([size, each]);
    const pairs = entries.flatMap((own) => own.flatMap((a) => own.map((b) => `${a.judgeId}:${b.judgeId}`)));
    expect(new Set(pairs).size).toBe(panel * panel);
  },
);

test.each([1, 2])(
  "with %i of 6 judges an entry, one who gives 3 points less doesn't sink their share",
  (each) => {
    const { normal } = seeded(2_024);
    const [field, harsh] = [upTo(150), 1];
    const found = { deserved: 0, corrected: 0, plain: 0 };
    for (let run = 0; run < 100; run++) {
      const merit = field.map(() => 6 + 1.3 * normal());
      const cards = split(field, upTo(6), each).map((card) => {
        const score = merit[card.userId - 1] + 0.5 * normal() - (card.judgeId === harsh ? 3 : 0);
        return { ...card, scores: [Math.max(1, Math.min(10, Math.round(score)))] };
      });
      const cardsOf = groupBy(cards, ({ userId }) => userId);
      const mean = (id) =>
        cardsOf.get(id).reduce((sum, { scores }) => sum + scores[0], 0) / cardsOf.get(id).length;
      const unlucky = (order) =>
        order.slice(0, 16).filter((id) => cardsOf.get(id).some(({ judgeId }) => judgeId === harsh)).length;
      found.deserved += unlucky(field.toSorted((a, b) => merit[b - 1] - merit[a - 1]));
      found.corrected += unlucky(idsOf(byJudges.rank({ criteria: [], cards }, field)));
      found.plain += unlucky(field.toSorted((a, b) => mean(b) - mean(a)));
    }
    expect(found.plain / found.deserved).toBeLessThan(0.25);
    expect(Math.abs(found.corrected / found.deserved - 1)).toBeLessThan(0.15);
  },
);

test("when every judge has scored every entry, the order is that of the weighted totals", () => {
  const { random } = seeded(7);
  const criteria = [1, 3, 2].map((weight) => ({ name: `By ${weight}`, weight }));
  const field = upTo(200);
  const cards = split(field, upTo(3), 3).map((card) => ({
    ...card,
    scores: criteria.map(() => card.judgeId + Math.floor(random() * 7)),
  }));
  const total = (id) =>
    cards
      .filter(({ userId }) => userId === id)
      .reduce((sum, { scores }) => sum + weightedTotal(criteria, scores), 0);
  const ranking = byJudges.rank({ criteria, cards }, field);
  expect(ranking.map(({ score }) => score)).toEqual(
    field
      .map(total)
      .sort((a, b) => b - a)
      .map((sum) => sum / 18),
  );
  for (const { userId, score } of ranking) expect(score).toBe(total(userId) / 18);
});

test("a tie goes to the heaviest criterion, then to the earlier entry, and the unjudged come last", () => {
  const criteria = [
    { name: "Light", weight: 1 },
    { name: "Heavy", weight: 2 },
  ];
  const cards = Object.entries({ 2: [8, 5], 3: [6, 6], 4: [6, 6] }).map(([id, scores]) => ({
    judgeId: 9,
    userId: Number(id),
    scores,
  }));
  expect(byJudges.rank({ criteria, cards }, [1, 2, 4, 3])).toMatchObject([
    { userId: 4, tieBreak: null },
    { userId: 3, tieBreak: "entry" },
    { userId: 2, tieBreak: "criteria" },
    { userId: 1, score: null },
  ]);
});
