import { BEATS_PER_BAR, clipSeconds, FRAME_RATE, type Tune } from "./clip-script.ts";
import { DRUMS, note, type Sound } from "./instruments.ts";

export const SAMPLE_RATE = 48_000;

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const OCTAVE = 12;
/** A sound that starts or stops at once clicks. */
const RAMP_SECONDS = 0.004;

type Groove = Record<keyof typeof DRUMS | "bass" | "keys", string>;

// biome-ignore format: a bar in sixteenths reads as a drum machine's grid
const GROOVES: Record<Tune["groove"], Groove> = {
  disco: { kick: "x...x...x...x...", snare: "....x.......x...", hat: "..x...x...x...xx", bass: "..x...x...x...x.", keys: "x.....x.....x..." },
  funk: { kick: "x.....x...x.....", snare: "....x.......x..x", hat: "x.x.x.xxx.x.x.x.", bass: "x..x..x...x..x..", keys: "..x.....x..x...." },
  hiphop: { kick: "x......xx.x.....", snare: "....x.......x...", hat: "x.x.x.x.x.x.x.xx", bass: "x......x..x.....", keys: "x.........x....." },
  latin: { kick: "x...x...x...x...", snare: "...x..x....x..x.", hat: "x.xxx.xxx.xxx.xx", bass: "x..x..x.x..x..x.", keys: "x..x..x...x....." },
  ballad: { kick: "x.......x.x.....", snare: "....x.......x...", hat: "x...x...x...x.x.", bass: "x.......x.....x.", keys: "x.......x......." },
};

/** The MIDI note of a chord's first, second, third… tone, going on up through the octaves. */
function chordTone(key: number, chord: number, tone: number): number {
  const step = chord + 2 * (tone % 3);
  const octaves = Math.floor(step / MAJOR_SCALE.length) + Math.floor(tone / 3);
  return key + (MAJOR_SCALE[step % MAJOR_SCALE.length] ?? 0) + octaves * OCTAVE;
}

function record(sound: Sound): Float32Array {
  const samples = new Float32Array(Math.ceil(sound.seconds * SAMPLE_RATE));
  for (let sample = 0; sample < samples.length; sample++) {
    const time = sample / SAMPLE_RATE;
    samples[sample] =
      Math.min(1, time / RAMP_SECONDS, (sound.seconds - time) / RAMP_SECONDS) * sound.at(time);
  }
  return samples;
}

/** Works each sound out once. A tune repeats a few notes many times, so this saves most of its cost. */
function createSampler(): (sound: Sound) => Float32Array {
  const recorded = new Map<string, Float32Array>();
  return (sound) => {
    const samples = recorded.get(sound.name) ?? record(sound);
    recorded.set(sound.name, samples);
    return samples;
  };
}

/** Whatever rings past the end wraps round to the start, so that the loop has no seam. */
function mixIn(track: Float32Array, startSeconds: number, samples: Float32Array): void {
  const start = Math.round(startSeconds * SAMPLE_RATE);
  for (let sample = 0; sample < samples.length; sample++) {
    const index = (start + sample) % track.length;
    track[index] = (track[index] ?? 0) + (samples[sample] ?? 0);
  }
}

/** The tune as mono samples. */
export function synthesise(tune: Tune): Float32Array {
  const track = new Float32Array(Math.round(clipSeconds(tune) * SAMPLE_RATE));
  const beat = tune.framesPerBeat / FRAME_RATE;
  const groove = GROOVES[tune.groove];
  const samplesOf = createSampler();

  tune.chords.forEach((chord, bar) => {
    const tone = (index: number) => chordTone(tune.key, chord, index);
    const play = (grid: string, soundOf: (mark: string) => Sound) => {
      [...grid].forEach((mark, step) => {
        if (mark !== ".")
          mixIn(track, (bar + step / grid.length) * BEATS_PER_BAR * beat, samplesOf(soundOf(mark)));
      });
    };
    for (const drum of ["kick", "snare", "hat"] as const) play(groove[drum], () => DRUMS[drum]);
    play(groove.bass, () => note("bass", tone(0) - 2 * OCTAVE, 0.7 * beat, 0.3));
    for (const index of [0, 1, 2]) play(groove.keys, () => note("keys", tone(index), 1.4 * beat, 0.08));
    play(tune.riff, (mark) => note(tune.voice, tone(Number(mark)), beat, 0.24));
  });
  return track.map(Math.tanh);
}

const SONG = { rounds: 2, fadeInSeconds: 0.3, fadeOutSeconds: 4 };

/** The tune as a track to listen to: played round more than once, and faded out. */
export function synthesiseSong(tune: Tune): Float32Array {
  const round = synthesise(tune);
  const song = new Float32Array(round.length * SONG.rounds);
  for (let sample = 0; sample < song.length; sample++) {
    const fadeIn = sample / SAMPLE_RATE / SONG.fadeInSeconds;
    const fadeOut = (song.length - sample) / SAMPLE_RATE / SONG.fadeOutSeconds;
    song[sample] = (round[sample % round.length] ?? 0) * Math.min(1, fadeIn, fadeOut);
  }
  return song;
}
