import { type Message, msg } from "./words.ts";

export const CATEGORIES = ["dance", "music", "art", "comedy", "other"] as const;
export type Category = (typeof CATEGORIES)[number];

interface Arena {
  name: Message;
  description: Message;
  category: Category;
  maxClipSeconds: number;
  /** How long entrants have at the stove. It is shown, and does not limit the clip. */
  cookingMinutes?: number;
  /** For the rounds mode, where it differs from the usual. */
  rounds?: number;
}

const UNSTATED_LIMIT = 300;

const arenas = {
  dance: {
    name: msg("Dance"),
    description: msg("Who's the Better Dancer"),
    category: "dance",
    maxClipSeconds: 90,
  },
  beatbot: {
    name: msg("Beat Bot"),
    description: msg("Guitarist against the bot"),
    category: "music",
    maxClipSeconds: 90,
  },
  singing: {
    name: msg("Singing"),
    description: msg("Hit the big note"),
    category: "music",
    maxClipSeconds: 180,
  },
  gaming: {
    name: msg("Gaming"),
    description: msg("Ultimate Competitor"),
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
    rounds: 5,
  },
  magician: {
    name: msg("Magician"),
    description: msg("Fool the whole crowd"),
    category: "art",
    maxClipSeconds: 90,
  },
  barbeque: {
    name: msg("Barbeque"),
    description: msg("Crown the Pitmaster"),
    category: "other",
    maxClipSeconds: 90,
  },
  fashion: {
    name: msg("Fashion"),
    description: msg("Best Fashion Designer"),
    category: "art",
    maxClipSeconds: 90,
  },
  viral: { name: msg("Viral"), description: msg("Make it take off"), category: "other", maxClipSeconds: 60 },
  athlete: {
    name: msg("Athlete"),
    description: msg("Faster, higher, bolder"),
    category: "other",
    maxClipSeconds: 90,
  },
  chef: {
    name: msg("Chef"),
    description: msg("One dish to win it"),
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
    cookingMinutes: 60,
  },
  baking: {
    name: msg("Baking"),
    description: msg("Rise to the top"),
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
    cookingMinutes: 45,
  },
  prankster: {
    name: msg("Prankster"),
    description: msg("Kind laughs only"),
    category: "comedy",
    maxClipSeconds: 180,
  },
  speedcooking: {
    name: msg("Speed Cooking"),
    description: msg("Better Competitor"),
    category: "other",
    maxClipSeconds: UNSTATED_LIMIT,
    cookingMinutes: 15,
  },
  musician: {
    name: msg("Musician"),
    description: msg("Solo against solo"),
    category: "music",
    maxClipSeconds: 240,
  },
  actor: {
    name: msg("Actor"),
    description: msg("Steal the scene"),
    category: "art",
    maxClipSeconds: UNSTATED_LIMIT,
  },
  other: {
    name: msg("Other"),
    description: msg("Invent your own battle"),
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
