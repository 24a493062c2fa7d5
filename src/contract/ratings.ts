import type { ArenaId } from "./arenas.ts";

export const OVERALL = "overall";
export type RatingScope = ArenaId | typeof OVERALL;

export const RATED_RESULTS = ["win", "loss", "draw"] as const;
export type RatedResult = (typeof RATED_RESULTS)[number];

export const RATING_LIMITS = { history: 50, opponents: 6 };

/** Sent on the arena's topic once a battle has been rated. */
export const RATED_SIGNAL = "rated";
