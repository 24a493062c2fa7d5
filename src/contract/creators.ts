/** Raise it whenever the terms in `features/influencers/agreement/terms.ts` change in meaning. */
export const AGREEMENT_VERSION = 1;

export const REVENUE_SPLIT = { influencer: 80, platform: 20 } as const;

export const AGREEMENT_LIMITS = { nameLength: 120, taxIdLength: 4 } as const;
