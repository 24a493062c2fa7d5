export const FEEDBACK_LIMITS = { length: 2_000, pageLength: 500 } as const;
