// What judges score by, in a qualifier or a match.

export const CRITERIA_LIMITS = { count: 8, nameLength: 40, weight: 100, lowest: 1, highest: 10 } as const;

export interface Criterion {
  name: string;
  weight: number;
}

/** With no criteria, a judge gives one overall score. */
export const weightsOf = (criteria: Criterion[]) =>
  criteria.length > 0 ? criteria.map(({ weight }) => weight) : [1];

export const weightedTotal = (criteria: Criterion[], scores: number[]) =>
  weightsOf(criteria).reduce((sum, weight, index) => sum + weight * (scores[index] ?? 0), 0);
