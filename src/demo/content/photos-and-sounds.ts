import type { Scene, Tune } from "../art/clip-script.ts";
import type { CastName } from "./cast.ts";
import { TONES } from "./clips.ts";
import { TUNES } from "./tunes.ts";

export interface SamplePhoto extends Omit<Scene, "move"> {
  owner: CastName;
}

export interface SampleSound {
  owner: CastName;
  tune: Tune;
}

// biome-ignore format: one photo per line reads as a table
export const PHOTOS = {
  sunrise: { owner: "zuri", title: ["Worth the", "5 AM Alarm"], pattern: "rays", tones: TONES.coral, sticker: "sun", accents: ["running-shoe", "sparkles", "hot-beverage"] },
  desk: { owner: "priya", title: ["It Finally", "Compiles"], pattern: "checks", tones: TONES.navy, sticker: "laptop", accents: ["joystick", "high-voltage", "hot-beverage"] },
  doughnuts: { owner: "amira", title: ["Glaze", "Day"], pattern: "rings", tones: TONES.teal, sticker: "doughnut", accents: ["strawberry", "sparkles", "cherries"] },
  camera: { owner: "juno", title: ["Flea Market", "Find"], pattern: "checks", tones: TONES.pink, sticker: "camera", accents: ["sparkles", "artist-palette", "star"] },
  coffee: { owner: "elena", title: ["Slow", "Morning"], pattern: "rings", tones: TONES.green, sticker: "hot-beverage", accents: ["books", "potted-plant", "sun"] },
  script: { owner: "nia", title: ["Off Book", "by Friday"], pattern: "rays", tones: TONES.violet, sticker: "books", accents: ["performing-arts", "stopwatch", "star"] },
} satisfies Record<string, SamplePhoto>;

export const SOUNDS = {
  lateSet: { owner: "otis", tune: TUNES.musician },
  loop: { owner: "bot", tune: TUNES.beatbot },
} satisfies Record<string, SampleSound>;

export type PhotoName = keyof typeof PHOTOS;
export type SoundName = keyof typeof SOUNDS;
