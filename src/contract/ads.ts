/** Amounts are in credits. All are explained in docs/guide/ads.md. */
export const AD_LIMITS = {
  brandLength: 40,
  titleLength: 60,
  descriptionLength: 120,
  contentLength: 280,
  callToActionLength: 20,
  targetUrlLength: 2_000,
  reasonLength: 280,
  videoSeconds: 60,
  smallestBudget: 500,
  largestBudget: 1_000_000,
  /** Waiting, running or paused. */
  openPerPerson: 20,
  /** How many a reader is given at a time. */
  served: 20,
  reportDays: 90,
  refreshSeconds: 60,
} as const;

/** An ad keeps the prices of the day that it was made. */
export const AD_PRICES = { pricePerThousand: 200, pricePerClick: 10 } as const;

export const AD_KINDS = ["video", "image"] as const;
export const AD_INTERACTIONS = ["impression", "click", "share", "like"] as const;
export type AdInteraction = (typeof AD_INTERACTIONS)[number];

/** In these an ad still holds credits. */
export const OPEN_AD_STATUSES = ["pending", "active", "paused"] as const;
export const AD_STATUSES = [...OPEN_AD_STATUSES, "ended", "rejected"] as const;
export type AdStatus = (typeof AD_STATUSES)[number];
export const isOpenAd = ({ status }: { status: AdStatus }) =>
  OPEN_AD_STATUSES.some((open) => open === status);

/** The signal on `user:ID` when one of that person's ads changes its status. */
export const ADS_SIGNAL = "ads";
