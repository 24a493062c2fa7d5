export const IDEMPOTENCY = { header: "idempotency-key", keyLength: 200, keptDays: 30 } as const;
