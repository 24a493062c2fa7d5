/** Whole replies; files and pictures; and the results of queries. */
export const CACHE_KINDS = ["api", "static", "query"] as const;
export type CacheKind = (typeof CACHE_KINDS)[number];
