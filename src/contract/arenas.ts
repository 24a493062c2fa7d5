export const CATEGORIES = ["dance", "music", "art", "comedy", "other"] as const;
export type Category = (typeof CATEGORIES)[number];

interface Arena {
  name: string;
  description: string;
  category: Category;
  maxClipSeconds: number;
  /** How long entrants have at the stove. It is shown, and does not limit the clip. */
  cookingMinutes?: number;
  /** For the rounds mode, where it differs from the usual. */
  rounds?: number;
}

const UNSTATED_LIMIT = 300;

const arenas = {
  dance: { name: "Dance", description: "Who's the Better Dancer", category: "dance", maxClipSeconds: 90 },
  beatbot: {
    name: "Beat Bot",
    description: "Guitarist against the bot",
    category: "music",
    maxClipSeconds: 90,
  },
  singing: { name: "Singing", description: "Hit the big note", category: "music", maxClipSeconds: 180 },
  gaming: {
    name: "Gaming",
    description: "Ultimate Competitor",
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
    rounds: 5,
  },
  magician: { name: "Magician", description: "Fool the whole crowd", category: "art", maxClipSeconds: 90 },
  barbeque: { name: "Barbeque", description: "Crown the Pitmaster", category: "other", maxClipSeconds: 90 },
  fashion: { name: "Fashion", description: "Best Fashion Designer", category: "art", maxClipSeconds: 90 },
  viral: { name: "Viral", description: "Make it take off", category: "other", maxClipSeconds: 60 },
  athlete: { name: "Athlete", description: "Faster, higher, bolder", category: "other", maxClipSeconds: 90 },
  chef: {
    name: "Chef",
    description: "One dish to win it",
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
    cookingMinutes: 60,
  },
  baking: {
    name: "Baking",
    description: "Rise to the top",
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
    cookingMinutes: 45,
  },
  prankster: { name: "Prankster", description: "Kind laughs only", category: "comedy", maxClipSeconds: 180 },
  speedcooking: {
    name: "Speed Cooking",
    description: "Better Competitor",
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
    cookingMinutes: 15,
  },
  musician: { name: "Musician", description: "Solo against solo", category: "music", maxClipSeconds: 240 },
  actor: { name: "Actor", description: "Steal the scene", category: "art", maxClipSeconds: UNSTATED_LIMIT },
  other: {
    name: "Other",
    description: "Invent your own battle",
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
  },
} satisfies Record<string, Arena>;

export type ArenaId = keyof typeof arenas;
export const ARENAS: Record<ArenaId, Arena> = arenas;
export const ARENA_IDS = Object.keys(arenas) as [ArenaId, ...ArenaId[]];

/** The arena that a name in a URL means, if any. */
export function findArena(name: string): ArenaId | null {
  const wanted = name.toLowerCase();
  if (wanted === "comedian") return "prankster";
  return ARENA_IDS.find((id) => id === wanted) ?? null;
}

export const CLIP_TOLERANCE_SECONDS = 1;

export function fitsArena(arena: ArenaId, clipSeconds: number): boolean {
  return clipSeconds <= ARENAS[arena].maxClipSeconds + CLIP_TOLERANCE_SECONDS;
}
