// The two ways of asking a speech model. Each takes FLAC of 16 kHz mono.
import { openAsBlob } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { z } from "zod";
import {
  type Endpoint,
  type LocalSpeech,
  MODEL_THREADS,
  type Models,
} from "../../../platform/models/index.ts";
import { run, type Workshop } from "../../media/index.ts";
import { codeNamed } from "./languages.ts";
import { keepSpeech, type Transcript } from "./transcript.ts";

export interface Speech {
  path: string;
  seconds: number;
  /** One of Whisper's codes. Without it, the language is detected. */
  language?: string;
}

/** Two lines on a phone. */
const CUE_CHARACTERS = 64;
/** Less than this cuts off the first and last sounds of a phrase. */
const PADDING_MS = 200;
/** Whisper works on 30 seconds at a time, however short the sound. It can be told less, but under 10 it stumbles. */
const WINDOW = { least: 10, most: 30, spare: 3, positionsPerSecond: 50 };
const OUTSIDE_LIMIT_MS = 5 * 60 * 1000;

const localSchema = z.object({
  result: z.object({ language: z.string() }),
  transcription: z.array(
    z.object({
      offsets: z.object({ from: z.number(), to: z.number() }),
      text: z.string(),
      tokens: z.array(z.object({ text: z.string(), p: z.number() })),
    }),
  ),
});

function meanLog(tokens: { text: string; p: number }[]): number {
  // Times and other marks are tokens too, such as [_BEG_].
  const spoken = tokens.filter(({ text }) => !text.startsWith("[_"));
  return spoken.reduce((sum, { p }) => sum + Math.log(p), 0) / Math.max(spoken.length, 1);
}

/** A run for each piece of speech, so nothing stays in memory, and a command never waits behind a long clip. */
async function askLocal(
  { program, model, detector }: LocalSpeech,
  speech: Speech,
  workshop: Workshop,
): Promise<Transcript> {
  const output = join(workshop.folder, "heard");
  const window = Math.min(Math.max(Math.ceil(speech.seconds) + WINDOW.spare, WINDOW.least), WINDOW.most);
  const args = [
    ...[
      "--model",
      model,
      "--file",
      speech.path,
      "--language",
      speech.language ?? "auto",
      "--threads",
      MODEL_THREADS,
    ],
    // Flash attention is for graphics cards. On a processor it takes over twice as long.
    ...["--audio-ctx", window * WINDOW.positionsPerSecond, "--no-flash-attn"],
    // No guessing again at random, and no reading on from its own last words: both lead to inventions.
    ...["--beam-size", 1, "--best-of", 1, "--no-fallback", "--max-context", 0],
    ...(detector ? ["--vad", "--vad-model", detector, "--vad-speech-pad-ms", PADDING_MS] : []),
    ...[
      "--max-len",
      CUE_CHARACTERS,
      "--split-on-word",
      "--no-prints",
      "--output-json-full",
      "--output-file",
      output,
    ],
  ];
  await run(program, args.map(String), workshop);
  const { result, transcription } = localSchema.parse(JSON.parse(await readFile(`${output}.json`, "utf8")));
  const segments = transcription.map(({ offsets, text, tokens }) => ({
    ...{ start: offsets.from / 1000, end: offsets.to / 1000 },
    ...{ text, logProbability: meanLog(tokens) },
  }));
  return { language: result.language, segments };
}

const outsideSchema = z.object({
  language: z.string().nullish(),
  segments: z
    .array(
      z.object({
        start: z.number(),
        end: z.number(),
        text: z.string(),
        avg_logprob: z.number().nullish(),
        no_speech_prob: z.number().nullish(),
      }),
    )
    .default([]),
});

async function askOutside(
  { baseUrl, apiKey, model }: Endpoint,
  speech: Speech,
  { signal }: Workshop,
): Promise<Transcript> {
  const body = new FormData();
  body.set("file", await openAsBlob(speech.path, { type: "audio/flac" }), basename(speech.path));
  body.set("model", model);
  body.set("response_format", "verbose_json");
  if (speech.language) body.set("language", speech.language);
  const reply = await fetch(`${baseUrl}/audio/transcriptions`, {
    ...{ method: "POST", body, headers: apiKey ? { authorization: `Bearer ${apiKey}` } : undefined },
    // A redirect would take the key along.
    redirect: "error",
    signal: AbortSignal.any([AbortSignal.timeout(OUTSIDE_LIMIT_MS), ...(signal ? [signal] : [])]),
  });
  if (!reply.ok) throw new Error(`the speech model answered ${reply.status}`);
  const { language, segments } = outsideSchema.parse(await reply.json());
  return {
    // "und" is the code for a language that is not known.
    language: speech.language ?? codeNamed(language ?? "") ?? "und",
    segments: segments.map(({ avg_logprob, no_speech_prob, ...segment }) => ({
      ...segment,
      logProbability: avg_logprob ?? undefined,
      silenceChance: no_speech_prob ?? undefined,
    })),
  };
}

/** What was really said, which may be nothing. */
export async function hear(
  model: Endpoint | LocalSpeech,
  speech: Speech,
  workshop: Workshop,
): Promise<Transcript> {
  const { language, segments } = await ("program" in model
    ? askLocal(model, speech, workshop)
    : askOutside(model, speech, workshop));
  return { language, segments: keepSpeech(segments) };
}

/** For `versus doctor`. */
export function describeHearing({ speech }: Models): string {
  if (!speech) return "none, so clips get no automatic captions; `versus models install` gets one";
  if (!("program" in speech)) return `${speech.model}, at ${new URL(speech.baseUrl).host}`;
  return speech.detector
    ? `installed, run by ${speech.program}`
    : "installed, but with no voice detector, so music may get words";
}
