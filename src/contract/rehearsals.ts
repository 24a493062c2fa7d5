/** In the order in which a rehearsal takes them. */
export const REHEARSAL_STEPS = [
  "ready",
  "called",
  "voting",
  "closed",
  "result",
  "bracket",
  "champion",
] as const;
export type RehearsalStep = (typeof REHEARSAL_STEPS)[number];

export const REHEARSAL_LIMITS = { seconds: 60 * 60, votes: 5_000 } as const;

export const hasReached = (step: RehearsalStep, mark: RehearsalStep) =>
  REHEARSAL_STEPS.indexOf(step) >= REHEARSAL_STEPS.indexOf(mark);
