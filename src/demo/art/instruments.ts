import type { Tune } from "./clip-script.ts";

export interface Sound {
  /** The same for sounds that are the same. */
  name: string;
  seconds: number;
  /** The level at a time since the sound began. */
  at(time: number): number;
}

const sine = (turns: number) => Math.sin(2 * Math.PI * turns);
const fade = (time: number, rate: number) => Math.exp(-time * rate);
const noise = () => 2 * Math.random() - 1;
const hertz = (midiNote: number) => 440 * 2 ** ((midiNote - 69) / 12);

export const DRUMS = {
  kick: {
    name: "kick",
    seconds: 0.3,
    at: (time) => 0.8 * sine(52 * time + 3 * (1 - fade(time, 35))) * fade(time, 14),
  },
  snare: {
    name: "snare",
    seconds: 0.2,
    at: (time) => (0.2 * noise() + 0.22 * sine(190 * time)) * fade(time, 26),
  },
  hat: { name: "hat", seconds: 0.07, at: (time) => 0.11 * noise() * sine(9000 * time) * fade(time, 60) },
} satisfies Record<string, Sound>;

/** Each takes how many turns the note's wave has made, and how long that took. */
const TIMBRES: Record<Tune["voice"] | "bass" | "keys", (turns: number, time: number) => number> = {
  pluck: (turns, time) => sine(turns + 0.3 * sine(turns) * fade(time, 12)) * fade(time, 7),
  bell: (turns, time) => (sine(turns) + 0.35 * sine(4 * turns) * fade(time, 14)) * fade(time, 6),
  chip: (turns, time) => (sine(turns) + sine(3 * turns) / 3 + sine(5 * turns) / 5) * fade(time, 9),
  reed: (turns, time) => sine(turns + 0.2 * sine(turns) + 0.1 * sine(5 * time)) * fade(time, 5),
  bass: (turns, time) => (sine(turns) + 0.45 * sine(2 * turns) + 0.2 * sine(3 * turns)) * fade(time, 5),
  keys: (turns, time) => sine(turns + 0.12 * sine(2 * turns) * fade(time, 5)) * fade(time, 2.2),
};

export function note(timbre: keyof typeof TIMBRES, midiNote: number, seconds: number, level: number): Sound {
  const pitch = hertz(midiNote);
  return {
    name: `${timbre} ${midiNote} ${seconds} ${level}`,
    seconds,
    at: (time) => level * TIMBRES[timbre](pitch * time, time),
  };
}
