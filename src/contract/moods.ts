export const MOODS = ["happy", "chill", "energetic", "relaxed", "creative", "focused"] as const;
export type Mood = (typeof MOODS)[number];
