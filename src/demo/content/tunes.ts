import type { Tune } from "../art/clip-script.ts";
import type { ThemedArena } from "./looks.ts";

// biome-ignore format: one arena per line reads as a table
export const TUNES: Record<ThemedArena | "other", Tune> = {
  dance: { framesPerBeat: 15, groove: "disco", voice: "pluck", key: 60, chords: [5, 3, 0, 4], riff: "3.2.342." },
  beatbot: { framesPerBeat: 17, groove: "hiphop", voice: "chip", key: 58, chords: [5, 5, 3, 4], riff: "03.23.12" },
  singing: { framesPerBeat: 20, groove: "ballad", voice: "reed", key: 62, chords: [0, 4, 5, 3], riff: "2.3.4.32" },
  gaming: { framesPerBeat: 13, groove: "disco", voice: "chip", key: 60, chords: [0, 5, 3, 4], riff: "01234321" },
  magician: { framesPerBeat: 18, groove: "ballad", voice: "bell", key: 63, chords: [5, 2, 3, 2], riff: "3452.43." },
  barbeque: { framesPerBeat: 18, groove: "funk", voice: "pluck", key: 64, chords: [0, 3, 0, 4], riff: "2.23.21." },
  fashion: { framesPerBeat: 15, groove: "disco", voice: "bell", key: 61, chords: [1, 4, 0, 5], riff: ".3.4.3.2" },
  viral: { framesPerBeat: 14, groove: "latin", voice: "chip", key: 62, chords: [3, 4, 5, 0], riff: "33.2.34." },
  athlete: { framesPerBeat: 14, groove: "hiphop", voice: "reed", key: 59, chords: [5, 3, 4, 4], riff: "3..3..24" },
  chef: { framesPerBeat: 17, groove: "latin", voice: "pluck", key: 65, chords: [1, 4, 0, 0], riff: "1.23.2.3" },
  baking: { framesPerBeat: 17, groove: "ballad", voice: "bell", key: 65, chords: [0, 5, 1, 4], riff: "2343.21." },
  prankster: { framesPerBeat: 14, groove: "funk", voice: "bell", key: 62, chords: [0, 4, 4, 0], riff: "3.0.31.4" },
  speedcooking: { framesPerBeat: 12, groove: "latin", voice: "bell", key: 60, chords: [0, 3, 4, 3], riff: "2324232." },
  musician: { framesPerBeat: 19, groove: "funk", voice: "reed", key: 58, chords: [1, 4, 2, 5], riff: ".234.32." },
  actor: { framesPerBeat: 21, groove: "ballad", voice: "pluck", key: 60, chords: [5, 1, 3, 2], riff: "0123.2.1" },
  other: { framesPerBeat: 16, groove: "funk", voice: "chip", key: 63, chords: [0, 2, 3, 4], riff: "2.1.23.3" },
};
