import { rm } from "node:fs/promises";
import { join } from "node:path";
import { t } from "../../../../contract/words.ts";
import { DRAFT_NAME } from "../drafts.ts";
import type { MadeFile } from "../files.ts";
import { isStill, lengthOf, planArguments, type VideoComposition } from "./composition.ts";
import { cannotConvert, UnfitFile } from "./faults.ts";
import { cleanMp4, type VideoClip } from "./filters.ts";
import { picturePlan } from "./picture-plan.ts";
import { bitrateCap, isTrimmed, planRenditions, type Rendition } from "./plan.ts";
import { choosePoster, makePosterAt } from "./poster.ts";
import { ffmpeg, ffmpegAbilities, inputFrom, together, type Workshop } from "./programs.ts";
import { makeSound } from "./sound.ts";
import { isAudible } from "./sound-plan.ts";

const KEYFRAME_SECONDS = 2;
const PRESET = ["-preset", "veryfast"];
/** A third of the work, for a larger file. Without deblocking, it would show squares. */
const DRAFT_PRESET = ["-preset", "ultrafast", "-x264-params", "deblock=0,0"];
/** Cameras write their make, and some their position, into H.264's SEI messages, which are type 6. */
const COPY_PICTURE = ["-c:v", "copy", "-bsf:v", "filter_units=remove_types=6"];

const soundInput = (path: string | null) => (path ? inputFrom(path) : []);
const copySound = (path: string | null, input: number) =>
  path ? ["-map", `${input}:a?`, "-c:a", "copy"] : [];

const fileOf = ({ width, height, isDraft }: Rendition): MadeFile => ({
  name: isDraft ? DRAFT_NAME : `${width}x${height}.mp4`,
  role: "rendition",
  width,
  height,
});

interface Parts {
  /** A file whose sound is copied. */
  soundPath: string | null;
  path: string;
  /** Hears how much is encoded, from 0 to 1. */
  onProgress?(share: number): void;
}

async function encode(
  video: VideoComposition,
  rendition: Rendition,
  { soundPath, path, onProgress }: Parts,
  workshop: Workshop,
) {
  const { encodesH264, hasZscale } = await ffmpegAbilities();
  if (!encodesH264) throw cannotConvert(t("an ffmpeg with libx264"));
  const plan = picturePlan(video, rendition, hasZscale);
  const cap = bitrateCap(rendition);
  const args = [
    ...[...planArguments(plan, ["null"], soundInput(soundPath)), "-r", String(rendition.frameRate)],
    ...["-c:v", "libx264", ...(rendition.isDraft ? DRAFT_PRESET : PRESET), "-crf", "23"],
    ...["-maxrate", String(cap), "-bufsize", String(cap * 2)],
    ...["-g", String(Math.round(rendition.frameRate * KEYFRAME_SECONDS))],
    ...["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv"],
    ...copySound(soundPath, plan.inputs.length),
    ...(onProgress ? ["-progress", "pipe:1"] : []),
    ...cleanMp4(lengthOf(video), path),
  ];
  function onLine(line: string): void {
    const frames = line.match(/^frame=(\d+)/)?.[1];
    if (frames) onProgress?.(Math.min(Number(frames) / rendition.frameRate / lengthOf(video), 1));
  }
  await ffmpeg(args, { ...workshop, onLine });
}

async function copy(
  picture: { path: string; index: number; isUpright?: boolean },
  seconds: number,
  parts: Parts,
  workshop: Workshop,
) {
  const args = [
    ...[...inputFrom(picture.path), ...soundInput(parts.soundPath)],
    ...["-map", `0:${picture.index}`, ...COPY_PICTURE, ...copySound(parts.soundPath, 1)],
    // Before 7, ffmpeg gives what it encodes its source's rotation, and only a copy can be told otherwise.
    ...(picture.isUpright ? ["-metadata:s:v", "rotate=0"] : []),
    ...cleanMp4(seconds, parts.path),
  ];
  await ffmpeg(args, workshop);
}

/** The one clip whose picture is the whole video's, untouched. */
function copyable({
  pieces: [piece, ...others],
  overlays,
  partner,
  frame,
}: VideoComposition): VideoClip | null {
  if (!piece || isStill(piece) || others.length > 0 || overlays.length > 0 || partner) return null;
  const { picture } = piece;
  return picture?.isFit && picture.width === frame.width && !isTrimmed(piece) ? { ...piece, picture } : null;
}

/** The quickest rendition and a poster: all that a clip needs to be shown. */
export async function makePlayable(
  video: VideoComposition,
  workshop: Workshop,
  { coverSeconds, draft }: { coverSeconds?: number; draft?: Rendition | null } = {},
) {
  const source = copyable(video);
  const quickest = (isFit: boolean) => planRenditions({ ...video.frame, isFit }, true)[0];
  const sound = isAudible(video) ? makeSound(video, workshop) : null;

  async function make(rendition: Rendition): Promise<MadeFile> {
    const file = fileOf(rendition);
    const copied = rendition.isCopy && source && { path: source.path, index: source.picture.index };
    // The picture is encoded while the sound is made, and the two are joined after.
    const silent = { path: join(workshop.folder, "silent.mp4"), index: 0, isUpright: true };
    if (!copied) await encode(video, rendition, { soundPath: null, path: silent.path }, workshop);
    const parts = { soundPath: await sound, path: join(workshop.folder, file.name) };
    await copy(copied || silent, lengthOf(video), parts, workshop);
    await rm(silent.path, { force: true });
    return file;
  }

  const first = draft ?? quickest(Boolean(source));
  const [rendition, { file: poster, ...cover }] = await together([
    make(first).catch((error) => {
      // Decoders forgive flaws in a stream that copying trips over.
      if (!first.isCopy || !(error instanceof UnfitFile)) throw error;
      return make(quickest(false));
    }),
    coverSeconds === undefined ? choosePoster(video, workshop) : makePosterAt(video, coverSeconds, workshop),
    sound,
  ]);
  return { files: [rendition, poster], ...cover };
}

/** A further rendition. It copies an earlier one's sound, so that changing quality is never heard. */
export async function makeAnother(
  video: VideoComposition,
  rendition: Rendition,
  earlierPath: string,
  workshop: Workshop,
) {
  const file = fileOf(rendition);
  await encode(
    video,
    rendition,
    { soundPath: earlierPath, path: join(workshop.folder, file.name) },
    workshop,
  );
  return file;
}

/** Writes a composition at its frame's size, for a video that is no upload. It always has a track of sound. */
export async function composeVideo(
  video: VideoComposition,
  path: string,
  workshop: Workshop,
  onProgress: Parts["onProgress"],
): Promise<void> {
  const soundPath = await makeSound(video, workshop);
  await encode(video, { ...video.frame, isCopy: false }, { soundPath, path, onProgress }, workshop);
}
