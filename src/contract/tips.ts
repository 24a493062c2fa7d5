/** Amounts are in credits. All are explained in docs/guide/credits.md. */
export const TIP_LIMITS = {
  smallest: 1,
  largest: 50_000,
  messageLength: 120,
} as const;
