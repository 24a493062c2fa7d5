import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freshName, type MadeFile } from "../files.ts";
import { lengthOf, momentOf, planArguments, type VideoComposition } from "./composition.ts";
import { damaged } from "./faults.ts";
import { picturePlan } from "./picture-plan.ts";
import { fitTo } from "./plan.ts";
import { ffmpeg, ffmpegAbilities, type Workshop } from "./programs.ts";
import { loadSharp, makePlaceholder, POSTER_QUALITY } from "./stills.ts";

const POSTER_SIDE = 720;
/** Early, so that it is quick to reach, yet past a camera's first unsteady frames. */
const FIRST_TRY_SECONDS = 0.5;
const LATER_TRIES = [0.3, 0.5, 0.7, 0.9];
/** A frame whose levels (0 to 255) spread less than this is a fade or a blank. */
const ENOUGH_CONTRAST = 16;
/** Prime, so that the samples fall on all three channels and in no one column. */
const SAMPLE_STEP = 101;

interface Frame {
  seconds: number;
  pixels: Buffer;
}

async function grabFrame(video: VideoComposition, seconds: number, workshop: Workshop): Promise<Frame> {
  const output = { ...fitTo(video.frame, POSTER_SIDE), frameRate: video.frame.frameRate };
  const plan = picturePlan(momentOf(video, seconds), output, (await ffmpegAbilities()).hasZscale);
  const toRgb = [
    "scale=in_color_matrix=bt709:in_range=tv:flags=accurate_rnd+full_chroma_int",
    "format=rgb24",
  ];
  const path = join(workshop.folder, "frame");
  await ffmpeg([...planArguments(plan, toRgb), "-frames:v", "1", "-f", "rawvideo", path], workshop);
  return { seconds, pixels: await readFile(path) };
}

function contrastOf({ pixels }: Frame): number {
  let [samples, sum, sumOfSquares] = [0, 0, 0];
  for (let at = 0; at < pixels.length; at += SAMPLE_STEP) {
    const level = pixels.readUInt8(at);
    samples += 1;
    sum += level;
    sumOfSquares += level ** 2;
  }
  return samples > 0 ? Math.sqrt(sumOfSquares / samples - (sum / samples) ** 2) : -1;
}

async function savePoster(video: VideoComposition, { seconds, pixels }: Frame, { folder }: Workshop) {
  if (pixels.length === 0) throw damaged();
  const sharp = await loadSharp();
  const raw = { ...fitTo(video.frame, POSTER_SIDE), channels: 3 as const };
  const jpeg = await sharp(pixels, { raw }).jpeg({ quality: POSTER_QUALITY }).toBuffer();
  const file: MadeFile = { name: freshName("poster", "jpg"), role: "poster" };
  await writeFile(join(folder, file.name), jpeg);
  return { file, coverSeconds: Number(seconds.toFixed(3)), placeholder: await makePlaceholder(jpeg) };
}

export async function makePosterAt(video: VideoComposition, seconds: number, workshop: Workshop) {
  return savePoster(video, await grabFrame(video, seconds, workshop), workshop);
}

/** A poster from the first of a few moments that shows something, or else from the one that shows most. */
export async function choosePoster(video: VideoComposition, workshop: Workshop) {
  let best = await grabFrame(video, Math.min(FIRST_TRY_SECONDS, lengthOf(video) / 10), workshop);
  for (const share of LATER_TRIES) {
    if (contrastOf(best) >= ENOUGH_CONTRAST) break;
    const frame = await grabFrame(video, lengthOf(video) * share, workshop);
    if (contrastOf(frame) > contrastOf(best)) best = frame;
  }
  return savePoster(video, best, workshop);
}
