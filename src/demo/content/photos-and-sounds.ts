import type { Scene, Tune } from "../art/clip-script.ts";
import type { CastName } from "./cast.ts";
import { TONES } from "./clips.ts";
import { TUNES } from "./tunes.ts";

export interface SamplePhoto extends Omit<Scene, "move"> {
  owner: CastName;
}

export interface SampleSound {
  owner: CastName;
  title: string;
  plays: number;
  tune: Tune;
  cover: Pick<Scene, "pattern" | "tones" | "sticker">;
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

/** An arena's tune, with four more bars to answer its own. */
const song = (tune: Tune, answer: number[]): Tune => ({ ...tune, chords: [...tune.chords, ...answer] });

// biome-ignore format: one sound per line reads as a table
export const SOUNDS = {
  mirror: { owner: "theo", title: "Midnight Mirror", plays: 2410, tune: song(TUNES.dance, [3, 4, 5, 5]), cover: { pattern: "rays", tones: TONES.violet, sticker: "mirror-ball" } },
  sunnySide: { owner: "leo", title: "Sunny Side", plays: 1830, tune: song(TUNES.baking, [3, 0, 4, 0]), cover: { pattern: "rays", tones: TONES.blue, sticker: "sun" } },
  garageGold: { owner: "finn", title: "Garage Gold", plays: 964, tune: song(TUNES.barbeque, [5, 3, 4, 0]), cover: { pattern: "rings", tones: TONES.green, sticker: "guitar" } },
  lateSet: { owner: "otis", title: "Blue Hour", plays: 720, tune: song(TUNES.musician, [1, 4, 0, 0]), cover: { pattern: "rings", tones: TONES.navy, sticker: "saxophone" } },
  liftOff: { owner: "priya", title: "Lift Off", plays: 518, tune: song(TUNES.gaming, [3, 4, 0, 0]), cover: { pattern: "rays", tones: TONES.teal, sticker: "rocket" } },
  carPark: { owner: "ivy", title: "The High Note", plays: 402, tune: song(TUNES.singing, [1, 3, 4, 0]), cover: { pattern: "rays", tones: TONES.pink, sticker: "microphone" } },
  loop: { owner: "bot", title: "Binary Boogie", plays: 337, tune: song(TUNES.beatbot, [0, 4, 3, 5]), cover: { pattern: "checks", tones: TONES.navy, sticker: "robot" } },
  slowSteam: { owner: "elena", title: "Slow Steam", plays: 215, tune: song(TUNES.actor, [3, 0, 4, 5]), cover: { pattern: "rings", tones: TONES.coral, sticker: "hot-beverage" } },
  sleightOfHand: { owner: "milo", title: "Sleight of Hand", plays: 148, tune: song(TUNES.magician, [3, 1, 2, 5]), cover: { pattern: "checks", tones: TONES.plum, sticker: "crystal-ball" } },
  miseEnPlace: { owner: "raj", title: "Mise en Place", plays: 96, tune: song(TUNES.chef, [3, 4, 0, 0]), cover: { pattern: "checks", tones: TONES.gold, sticker: "hot-pepper" } },
} satisfies Record<string, SampleSound>;

export type PhotoName = keyof typeof PHOTOS;
export type SoundName = keyof typeof SOUNDS;
