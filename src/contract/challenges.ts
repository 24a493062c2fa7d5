import type { ArenaId } from "./arenas.ts";

export const CHALLENGE_TYPES = [
  "athletic",
  "creative",
  "remix",
  "battle",
  "collab",
  "speed",
  "tutorial",
  "seasonal",
] as const;
export type ChallengeType = (typeof CHALLENGE_TYPES)[number];

export const DIFFICULTIES = ["advanced", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

// not-text: the API's values
export const TIME_LIMITS = ["1 hour", "3 days", "5 days", "1 week", "2 weeks", "ongoing"] as const;
export type TimeLimit = (typeof TIME_LIMITS)[number];

export const CHALLENGE_STATUSES = ["active", "upcoming", "ended"] as const;
export type ChallengeStatus = (typeof CHALLENGE_STATUSES)[number];

/** The arenas whose challenges have an address of their own. */
export const CHALLENGE_PAGES = {
  "/athlete-battle": "athlete",
  "/beat-bot-battle": "beatbot",
  "/viral-battle": "viral",
  "/speed-cooking-battle": "speedcooking",
} as const satisfies Record<string, ArenaId>;

/** How many of a challenge's battles carry its prize. */
export const CHALLENGE_PRIZES = { usual: 10, most: 1_000 } as const;

export const challengePath = (id: number) => `/challenges/${id}`;
