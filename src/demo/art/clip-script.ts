// What a sample clip shows and plays. It is plain data, so that it can wait in a job.
import type { Backdrop } from "../../contract/arena-looks.ts";

export interface Scene extends Backdrop {
  /** One or two short lines. */
  title: string[];
  /** Names of files in assets/stickers. */
  sticker: string;
  accents: string[];
  move: "dance" | "bounce" | "float" | "rock";
}

export interface Tune {
  /** The tempo. Counting it in frames keeps picture and sound together: 15 is 120 beats a minute. */
  framesPerBeat: number;
  groove: "disco" | "funk" | "hiphop" | "latin" | "ballad";
  voice: "pluck" | "bell" | "chip" | "reed";
  /** The MIDI note of the major key's root. */
  key: number;
  /** A chord for each bar, as steps above the root. */
  chords: number[];
  /** A character for each half beat of a bar: which note of the chord, or a dot to rest. */
  riff: string;
}

export interface ClipScript {
  scene: Scene;
  tune: Tune;
}

export const CLIP_SIZE = { width: 540, height: 960 };
/** The central 4:5 of a clip. */
export const PHOTO_SIZE = { width: 540, height: 675 };
export const FRAME_RATE = 30;
export const BEATS_PER_BAR = 4;

/** The picture repeats every bar, and the sound once its chords have gone round. */
export const framesPerBar = (tune: Tune) => tune.framesPerBeat * BEATS_PER_BAR;
export const clipSeconds = (tune: Tune) => (framesPerBar(tune) * tune.chords.length) / FRAME_RATE;
