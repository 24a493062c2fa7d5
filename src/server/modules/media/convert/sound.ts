import { join } from "node:path";
import { type Composition, justClip, lengthOf, planArguments } from "./composition.ts";
import { cleanMp4 } from "./filters.ts";
import { SOUND_BITRATE } from "./plan.ts";
import { ffmpeg, inputFrom, type Workshop } from "./programs.ts";
import { SAMPLE_RATE, soundPlan } from "./sound-plan.ts";

const TARGET_LUFS = -16;
/** What the meter reads for silence, which must not be raised into hiss. */
const SILENCE_LUFS = -70;
const MOST_GAIN_DB = 30;
/** The meter reads nothing from less than 0.4 s. */
const SHORTEST_METERED_SECONDS = 0.5;
const WAVEFORM_POINTS = 96;

/** Holds raised peaks 1.5 dB under full scale. */
const LIMITER = "alimiter=limit=0.84:level=disabled";

const SOUND_FILE = { name: "sound.m4a", role: "sound" } as const;

/** In decibels. */
async function measureGain(composition: Composition, workshop: Workshop): Promise<number> {
  const meter = [`apad=whole_dur=${SHORTEST_METERED_SECONDS}`, "ebur128=framelog=verbose"];
  const args = planArguments(soundPlan(composition), meter);
  const log = await ffmpeg(["-v", "info", ...args, "-f", "null", "-"], workshop);
  const loudness = Number([...log.matchAll(/ I: +(-?[\d.]+) LUFS/g)].at(-1)?.[1]);
  return loudness > SILENCE_LUFS ? Math.min(TARGET_LUFS - loudness, MOST_GAIN_DB) : 0;
}

/** The editor plays the levelled copy of a sound, so its balance is set against that. */
async function withLevelledBacking(composition: Composition, workshop: Workshop): Promise<Composition> {
  const backing = [];
  for (const clip of composition.backing) {
    const gain = await measureGain(justClip({ ...clip, lengthSeconds: lengthOf(composition) }), workshop);
    backing.push({ ...clip, volume: Number((clip.volume * 10 ** (gain / 20)).toFixed(4)) });
  }
  return { ...composition, backing };
}

/** Writes the mix as levelled AAC, and returns its path. One gain for the whole keeps its dynamics. */
export async function makeSound(composition: Composition, workshop: Workshop): Promise<string> {
  const mix = await withLevelledBacking(composition, workshop);
  const gain = await measureGain(mix, workshop);
  const path = join(workshop.folder, SOUND_FILE.name);
  const args = [
    ...planArguments(soundPlan(mix), [`volume=${gain.toFixed(1)}dB`, LIMITER]),
    ...["-c:a", "aac", "-aac_coder", "fast", "-b:a", String(SOUND_BITRATE)],
    ...cleanMp4(lengthOf(mix), path),
  ];
  await ffmpeg(args, workshop);
  return path;
}

async function measureWaveform(path: string, seconds: number, workshop: Workshop): Promise<number[]> {
  const filters = [
    `asetnsamples=${Math.ceil((seconds * SAMPLE_RATE) / WAVEFORM_POINTS)}`,
    "astats=metadata=1:reset=1:measure_perchannel=none:measure_overall=RMS_level",
    "ametadata=print:file=-",
  ];
  const levels: number[] = [];
  const onLine = (line: string) => {
    const [, decibels] = line.split("RMS_level=");
    if (decibels) levels.push(10 ** (Number(decibels) / 20) || 0);
  };
  await ffmpeg([...inputFrom(path), "-af", filters.join(","), "-f", "null", "-"], { ...workshop, onLine });
  const loudest = Math.max(...levels) || 1;
  return levels.slice(0, WAVEFORM_POINTS).map((level) => Math.round((100 * level) / loudest));
}

export async function makeAudio(composition: Composition, workshop: Workshop) {
  const path = await makeSound(composition, workshop);
  return { files: [SOUND_FILE], waveform: await measureWaveform(path, lengthOf(composition), workshop) };
}
