// Sounds that hold no words, made on the spot.
import { execFileSync } from "node:child_process";

const KICK = "sin(2*PI*(50+90*exp(-30*mod(t,0.5)))*mod(t,0.5))*exp(-9*mod(t,0.5))";
const HAT = "0.3*(random(0)-0.5)*exp(-40*mod(t+0.25,0.5))";
const TUNE = "0.25*sin(2*PI*220*pow(2,mod(floor(t*4)*5,12)/12)*t)";

const synthesised = (source: string) => (path: string) =>
  execFileSync("ffmpeg", ["-v", "error", "-y", "-f", "lavfi", "-i", source, "-t", "12", path]);

export const speak = (path: string, words: string, voice = "en", pace = 140) =>
  execFileSync("espeak-ng", ["-v", voice, "-s", String(pace), "-w", path, words]);

/** Each writes a WAV. */
export const WORDLESS = {
  silence: synthesised("anullsrc"),
  noise: synthesised("anoisesrc=c=pink:seed=1"),
  "a tune over drums": synthesised(`aevalsrc='${KICK}+${HAT}+${TUNE}'`),
  // Between double brackets, eSpeak takes phonemes.
  "a beat in consonants": (path: string) => speak(path, "[[b@_ts_kS_ts_b@_b@_pf_ts]] ".repeat(10), "en", 170),
  "a beat in syllables": (path: string) => speak(path, "[[b'Um_ts@_k'a_ts@]] ".repeat(12), "en", 170),
};
