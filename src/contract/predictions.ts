// A prediction says who gets how far: into the top 8, say, or the top 1. That holds for any draw and any format.

/** Someone among the best `top` of a tournament. */
export interface Reach {
  userId: number;
  top: number;
}

export const TOPS = [1, 2, 4, 8, 16, 32, 64] as const;
export const WIDEST_TOP = 64;

/** For each entrant rightly put in this top, so that every round is worth the same in all. */
export const pointsFor = (top: number) => WIDEST_TOP / top;
