/** Raise it whenever the terms in `features/creators/agreement/terms.ts` change in meaning. */
export const AGREEMENT_VERSION = 1;

export const REVENUE_SPLIT = { influencer: 80, platform: 20 } as const;

export const AGREEMENT_LIMITS = { nameLength: 120, taxIdLength: 4 } as const;

/** A premium stream's price in credits, and what it is until the creator chooses. */
export const TICKET_PRICE = { min: 100, max: 5_000, initial: 500 } as const;

/** How many bars the earnings chart has, by the length of one. */
export const CHART_PERIODS = { day: 30, week: 12, month: 12 } as const;
export type ChartPeriod = keyof typeof CHART_PERIODS;

export const CSV_MAX_ROWS = 100_000;
