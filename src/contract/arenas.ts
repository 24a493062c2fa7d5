// Arenas are rows of a table. This is what both sides know of any of them.

export const CATEGORIES = ["dance", "music", "art", "comedy", "other"] as const;
export type Category = (typeof CATEGORIES)[number];

/** An arena's slug. It never changes. */
export type ArenaId = string;

export const ARENA_LIMITS = {
  /** Archived ones count. */
  arenas: 60,
  slugLength: 30,
  minSeconds: 5,
  maxSeconds: 300,
  maxCookingMinutes: 600,
} as const;

/** Each text of an arena, and how many characters it may have. */
export const ARENA_TEXTS = {
  name: 30,
  description: 60,
  noun: 30,
  title: 60,
  challenge: 60,
  finalStatus: 30,
  banner: 120,
  rule: 120,
  crown: 40,
  bonus: 40,
} as const;
export type ArenaText = keyof typeof ARENA_TEXTS;
export type ArenaWords = Record<ArenaText, string>;

export const USUAL_LAYOUT = {
  emojiSeconds: 2,
  scattersEmoji: false,
  hasBottomBar: true,
  offersVoteTypes: false,
};

/** The stock arena for battles that fit no other. It has a lobby and no battle page, and it may be archived. */
export const CUSTOM_ARENA = "other";

/** The signal on the site's topic when any arena changes. */
export const ARENAS_SIGNAL = "arenas";

/** Words that mean something else where a slug may stand: in an address, a filter or a rating's scope. */
export const RESERVED_SLUGS = ["all", "comedian", "new", "overall"];

/** The slug that a name in a URL means. */
export function slugIn(name: string): ArenaId {
  const wanted = name.toLowerCase();
  return wanted === "comedian" ? "prankster" : wanted;
}

/** What a contest copies from its arena as it is made. */
export interface ContestLimits {
  maxSeconds: number;
  rounds: number;
  cookingMinutes: number | null;
}

export const CLIP_TOLERANCE_SECONDS = 1;

export function fitsLimits({ maxSeconds }: Pick<ContestLimits, "maxSeconds">, clipSeconds: number): boolean {
  return clipSeconds <= maxSeconds + CLIP_TOLERANCE_SECONDS;
}

/** Where an answer to a clip of this length goes, unless its maker chooses. */
export function defaultArena<Arena extends { slug: ArenaId; maxSeconds: number }>(
  open: Arena[],
  clipSeconds: number,
) {
  const fitting = open.filter((arena) => fitsLimits(arena, clipSeconds));
  return fitting.find(({ slug }) => slug === CUSTOM_ARENA) ?? fitting[0];
}
