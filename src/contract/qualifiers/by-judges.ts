// Ranks by judges' scores, allowing for how harsh each judge is. docs/reference/ranking.md gives the method.
// It only adds, multiplies and divides, which every engine does alike.
import * as z from "zod/mini";
import { id, RecountError } from "../ballots/shapes.ts";
import { CRITERIA_LIMITS as LIMITS, weightedTotal, weightsOf } from "../criteria.ts";
import { groupBy } from "../group-by.ts";
import { msg, t } from "../words.ts";
import type { Method } from "./method.ts";

const evidence = z.strictObject({
  criteria: z
    .array(z.strictObject({ name: z.string(), weight: id.check(z.lte(LIMITS.weight)) }))
    .check(z.maxLength(LIMITS.count)),
  cards: z.array(
    z.strictObject({
      judgeId: id,
      userId: id,
      scores: z.array(z.int().check(z.gte(LIMITS.lowest), z.lte(LIMITS.highest))),
    }),
  ),
});
export type JudgesEvidence = z.infer<typeof evidence>;
type Card = JudgesEvidence["cards"][number];

const PASSES = 100;
/** Pulls a guess from few cards towards the average, as if it had this many more cards that say "average". */
const PRIOR = { entry: 0.5, judge: 0.25 };
/** Scores and leanings are kept to this fraction of a point, so that a tie is exact. */
const GRAIN = 10_000;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** An entry's merit or a judge's leaning, while it is being estimated. */
interface Effect {
  size: number;
  cards: number;
  total: number;
}

function countIn(effects: Map<number, Effect>, id: number): Effect {
  const effect = effects.get(id) ?? { size: 0, cards: 0, total: 0 };
  effect.cards++;
  effects.set(id, effect);
  return effect;
}

function settle(effects: Map<number, Effect>, prior: number): void {
  for (const effect of effects.values()) {
    effect.size = effect.total / (effect.cards + prior);
    effect.total = 0;
  }
}

/** How many points each judge gives above the panel. All zero when every judge has scored the same entries. */
export function leanings({ criteria, cards }: JudgesEvidence): Map<number, number> {
  const weight = sum(weightsOf(criteria));
  const [entries, judges] = [new Map<number, Effect>(), new Map<number, Effect>()];
  const points = cards.map(({ userId, judgeId, scores }) => ({
    value: weightedTotal(criteria, scores) / weight,
    entry: countIn(entries, userId),
    judge: countIn(judges, judgeId),
  }));
  const mean = sum(points.map(({ value }) => value)) / points.length;
  const isComplete = points.length === entries.size * judges.size;
  for (let pass = 0; pass < (isComplete ? 0 : PASSES); pass++) {
    for (const { value, entry, judge } of points) entry.total += value - mean - judge.size;
    settle(entries, PRIOR.entry);
    for (const { value, entry, judge } of points) judge.total += value - mean - entry.size;
    settle(judges, PRIOR.judge);
  }
  return new Map([...judges].map(([judgeId, { size }]) => [judgeId, Math.round(size * GRAIN) / GRAIN]));
}

function checkCards({ criteria, cards }: JudgesEvidence, field: number[]): void {
  const entered = new Set(field);
  if (
    cards.some(({ userId, scores }) => !entered.has(userId) || scores.length !== weightsOf(criteria).length)
  )
    throw new RecountError(t("A score card doesn't fit the entries or the criteria."));
  if (new Set(cards.map(({ judgeId, userId }) => `${judgeId}:${userId}`)).size < cards.length)
    throw new RecountError(t("A judge has scored one entry twice."));
}

export const byJudges: Method<JudgesEvidence> = {
  evidence,
  tieBreaks: {
    criteria: msg("The higher score in the heaviest criterion, then in the next."),
    entry: msg("The earlier entry."),
  },
  people: ({ cards }) => [...new Set(cards.map(({ judgeId }) => judgeId))],

  rank(given, field) {
    checkCards(given, field);
    const { criteria, cards } = given;
    const [leaning, cardsOf, weights] = [
      leanings(given),
      groupBy(cards, ({ userId }) => userId),
      weightsOf(criteria),
    ];
    const heaviestFirst = [...weights.keys()].sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));

    // In whole grains until the one division, so that equal totals give equal scores.
    function average(own: Card[], weight: number, totalOf: (scores: number[]) => number): number {
      const grains = own.map(
        ({ judgeId, scores }) =>
          totalOf(scores) * GRAIN - Math.round((leaning.get(judgeId) ?? 0) * GRAIN) * weight,
      );
      return sum(grains) / (own.length * weight * GRAIN);
    }

    const rows = field.map((userId) => {
      const own = cardsOf.get(userId) ?? [];
      const score =
        own.length > 0 ? average(own, sum(weights), (scores) => weightedTotal(criteria, scores)) : null;
      const parts = heaviestFirst.map((index) =>
        score === null ? 0 : average(own, 1, (scores) => scores[index] ?? 0),
      );
      return { userId, score, count: own.length, parts };
    });
    type Row = (typeof rows)[number];
    const byParts = (a: Row, b: Row) =>
      a.parts.map((part, index) => (b.parts[index] ?? 0) - part).find(Boolean) ?? 0;
    const byScore = (a: Row, b: Row) =>
      Number(a.score === null) - Number(b.score === null) || (b.score ?? 0) - (a.score ?? 0);
    const tieBreakOf = (a: Row, b: Row) => (byParts(a, b) ? "criteria" : "entry");
    rows.sort((a, b) => byScore(a, b) || byParts(a, b));

    return rows.map((row, index) => {
      const above = rows[index - 1];
      const tieBreak = above?.score === row.score ? tieBreakOf(above, row) : null;
      return { userId: row.userId, score: row.score, margin: null, count: row.count, tieBreak };
    });
  },
};
