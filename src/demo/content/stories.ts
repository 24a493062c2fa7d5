import type { ClipName } from "./clips.ts";
import type { PhotoName } from "./photos-and-sounds.ts";

export interface SampleStory {
  /** Its owner is the story's author. */
  file: ClipName | PhotoName;
  minutesAgo: number;
  caption: string;
  /** For a file that no post describes. */
  alt?: string;
}

// biome-ignore format: one story per line reads as a table
export const STORIES: SampleStory[] = [
  { file: "salsa", minutesAgo: 12, caption: "Last run-through before the final" },
  { file: "burger", minutesAgo: 35, caption: "Three patties. No regrets.", alt: "A tall burger bounces beside a flame." },
  { file: "tacos", minutesAgo: 58, caption: "Lunch, against the clock", alt: "A taco rocks beside a stopwatch." },
  { file: "boss", minutesAgo: 80, caption: "Biscuit slept through the whole fight", alt: "A pixel monster dances beside a game controller." },
  { file: "dog", minutesAgo: 240, caption: "He has asked for a bigger ramp" },
  { file: "sunrise", minutesAgo: 420, caption: "Up before the birds" },
  { file: "cartwheel", minutesAgo: 110, caption: "Going for twelve today" },
  { file: "googly", minutesAgo: 150, caption: "The kettle is next" },
  { file: "doughnuts", minutesAgo: 190, caption: "Still warm" },
  { file: "cupcake", minutesAgo: 330, caption: "Piping practice, batch three", alt: "A cupcake with a berry swirl bounces." },
  { file: "camera", minutesAgo: 260, caption: "The film goes to the lab tomorrow" },
  { file: "disco", minutesAgo: 300, caption: "Two places left in Tuesday's class" },
];
