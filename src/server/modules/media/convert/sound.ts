import { join } from "node:path";
import { cleanMp4, clipInput } from "./filters.ts";
import { type Clip, SOUND_BITRATE } from "./plan.ts";
import { ffmpeg, inputFrom, type Workshop } from "./programs.ts";

const TARGET_LUFS = -16;
/** What the meter reads for silence, which must not be raised into hiss. */
const SILENCE_LUFS = -70;
const MOST_GAIN_DB = 30;
/** The meter reads nothing from less than 0.4 s. */
const SHORTEST_METERED_SECONDS = 0.5;
const SAMPLE_RATE = 48_000;
const WAVEFORM_POINTS = 96;

/** From time zero, with silence wherever the track starts late or has a gap. */
const FROM_ZERO = `aresample=${SAMPLE_RATE}:async=1:first_pts=0`;
const STEREO = "aformat=sample_fmts=fltp:channel_layouts=stereo";
/** Holds raised peaks 1.5 dB under full scale. */
const LIMITER = "alimiter=limit=0.84:level=disabled";

/** Output arguments that put the clip's sound, as stereo, through `filters`. */
function filteredSound({ soundIndex, channelIndexes }: Clip, filters: string[]): string[] {
  if (!channelIndexes) return ["-map", `0:${soundIndex}`, "-af", [FROM_ZERO, STEREO, ...filters].join(",")];
  const sides = channelIndexes.map(
    (index, at) => `[0:${index}]pan=stereo|c${at % 2}=c0,${FROM_ZERO}[side${at}]`,
  );
  const mix = `${sides.map((_side, at) => `[side${at}]`).join("")}amix=inputs=${sides.length}`;
  const graph = [...sides, `${[mix, STEREO, ...filters].join(",")}[sound]`];
  return ["-filter_complex", graph.join(";"), "-map", "[sound]"];
}

async function measureGain(clip: Clip, workshop: Workshop): Promise<number> {
  const filters = [
    `atrim=end=${clip.lengthSeconds}`,
    `apad=whole_dur=${SHORTEST_METERED_SECONDS}`,
    "ebur128=framelog=verbose",
  ];
  const args = [...clipInput(clip), "-vn", ...filteredSound(clip, filters)];
  const log = await ffmpeg(["-v", "info", ...args, "-f", "null", "-"], workshop);
  const loudness = Number([...log.matchAll(/ I: +(-?[\d.]+) LUFS/g)].at(-1)?.[1]);
  return loudness > SILENCE_LUFS ? Math.min(TARGET_LUFS - loudness, MOST_GAIN_DB) : 0;
}

/** Output arguments for the clip's sound as levelled AAC. One gain for the whole keeps its dynamics. */
export async function levelledSound(clip: Clip, workshop: Workshop): Promise<string[]> {
  if (clip.soundIndex === null) return [];
  const gain = await measureGain(clip, workshop);
  const filters = [`volume=${gain.toFixed(1)}dB`, LIMITER, `apad=whole_dur=${clip.lengthSeconds}`];
  return [
    ...filteredSound(clip, filters),
    ...["-c:a", "aac", "-aac_coder", "fast", "-b:a", String(SOUND_BITRATE)],
  ];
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

export async function makeAudio(clip: Clip, workshop: Workshop) {
  const file = { name: "sound.m4a", role: "sound" } as const;
  const path = join(workshop.folder, file.name);
  const args = [...clipInput(clip), ...(await levelledSound(clip, workshop)), ...cleanMp4(clip, path)];
  await ffmpeg(args, workshop);
  return { files: [file], waveform: await measureWaveform(path, clip.lengthSeconds, workshop) };
}
