export const MOODS = ["happy", "chill", "energetic", "relaxed", "creative", "focused"] as const;
export type Mood = (typeof MOODS)[number];

/** Until the reader chooses another. */
export const FIRST_MOOD: Mood = "happy";
