// Tells speech from what a model makes up when it hears none, and turns it into captions.
import { deflateSync } from "node:zlib";
import { cleanLine } from "../../../../contract/text.ts";
import type { Cue } from "../../media/index.ts";

export interface Segment {
  start: number;
  end: number;
  text: string;
  /** The mean log-probability of its tokens, if the model says. */
  logProbability?: number;
  /** The chance that nobody spoke, if the model says. */
  silenceChance?: number;
}

export interface Transcript {
  /** A code such as `pt`. */
  language: string;
  segments: Segment[];
}

/** Whisper's own thresholds for a failed decoding. */
const LEAST_LOG_PROBABILITY = -1;
const MOST_SILENCE_CHANCE = 0.6;
const MOST_COMPRESSION = 2.4;
/** One doubtful line among sure ones is a mumble, not an invention. */
const LEAST_FOR_ONE_SEGMENT = -1.6;
const LONGEST_CUE_SECONDS = 8;
/** What subtitles say of sounds, and of songs: [Music], (applause), *beatboxing*, ♪ words ♪. */
const DESCRIPTIONS = /\[[^\]]*\]?|\([^)]*\)?|（[^）]*）?|\*[^*]*\*|[♪♫][^♪♫]*[♪♫]?/gu;
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

const wordsOf = (text: string) =>
  [...new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase())].flatMap((part) =>
    part.isWordLike ? part.segment : [],
  );

/** A beat comes out as a few syllables, over and over. */
function isRepetition(text: string): boolean {
  const words = wordsOf(text);
  if (words.length >= 4 && new Set(words).size * 3 <= words.length) return true;
  return Buffer.byteLength(text) > MOST_COMPRESSION * deflateSync(text).length;
}

function isSpoken({ text, logProbability = 0, silenceChance = 0 }: Segment): boolean {
  const isSure = logProbability > LEAST_FOR_ONE_SEGMENT && silenceChance < MOST_SILENCE_CHANCE;
  return isSure && /[\p{L}\p{N}]/u.test(text);
}

/** The segments that someone really said. */
export function keepSpeech(segments: Segment[]): Segment[] {
  const cleaned = segments.map((segment) => ({
    ...segment,
    text: cleanLine(segment.text.replace(DESCRIPTIONS, "")),
  }));
  const textAt = (at: number) => cleaned[at]?.text;
  // A model that has lost its way says one line again and again.
  const isLoop = (at: number) =>
    [-2, -1, 0].some((from) => [0, 1, 2].every((step) => textAt(at + from + step) === textAt(at)));
  const repeated = cleaned.filter(({ text }, at) => isRepetition(text) || isLoop(at));
  // The end of a run of syllables is too short to look like one.
  const syllables = new Set(repeated.flatMap(({ text }) => wordsOf(text)));
  const isLeftOver = ({ text }: Segment) => wordsOf(text).every((word) => syllables.has(word));
  const kept = cleaned.filter((segment) => isSpoken(segment) && !isLeftOver(segment));
  const weigh = (value: (segment: Segment) => number) =>
    kept.reduce((sum, segment) => sum + value(segment) * segment.text.length, 0);
  return weigh(({ logProbability = 0 }) => logProbability) > LEAST_LOG_PROBABILITY * weigh(() => 1)
    ? kept
    : [];
}

export function toCues(segments: Segment[], clipSeconds: number): Cue[] {
  const cues = segments.map(({ start, end, text }) => ({
    start,
    // A line that comes before a long pause is timed to the end of the pause.
    end: Math.min(end, start + LONGEST_CUE_SECONDS, clipSeconds),
    settings: [],
    lines: [text.replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? "")],
  }));
  return cues.filter(({ start, end }) => start >= 0 && start < end);
}
