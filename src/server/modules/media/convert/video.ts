import { join } from "node:path";
import { t } from "../../../../contract/words.ts";
import type { MadeFile } from "../files.ts";
import { cannotConvert, UnfitFile } from "./faults.ts";
import { cleanMp4, clipInput, pictureFilters, type VideoClip } from "./filters.ts";
import { bitrateCap, isTrimmed, planRenditions, type Rendition } from "./plan.ts";
import { choosePoster } from "./poster.ts";
import { ffmpeg, ffmpegAbilities, inputFrom, type Workshop } from "./programs.ts";
import { levelledSound } from "./sound.ts";

const KEYFRAME_SECONDS = 2;
/** Cameras write their make, and some their position, into H.264's SEI messages, which are type 6. */
const COPY_PICTURE = ["-c:v", "copy", "-bsf:v", "filter_units=remove_types=6"];

/** The ffmpeg arguments that give a rendition its sound. */
interface Sound {
  input?: string[];
  output: string[];
}

async function encodePicture(clip: VideoClip, rendition: Rendition): Promise<string[]> {
  const { encodesH264, hasZscale } = await ffmpegAbilities();
  if (!encodesH264) throw cannotConvert(t("an ffmpeg with libx264"));
  const cap = bitrateCap(rendition);
  return [
    ...["-vf", pictureFilters(clip, rendition, hasZscale), "-r", String(rendition.frameRate)],
    ...["-c:v", "libx264", "-preset", "veryfast", "-crf", "23"],
    ...["-maxrate", String(cap), "-bufsize", String(cap * 2)],
    ...["-g", String(Math.round(rendition.frameRate * KEYFRAME_SECONDS))],
    ...["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv"],
  ];
}

async function makeRendition(clip: VideoClip, rendition: Rendition, sound: Sound, workshop: Workshop) {
  const { width, height, isCopy } = rendition;
  const file: MadeFile = { name: `${width}x${height}.mp4`, role: "rendition", width, height };
  const args = [
    // The decoder's smoothing of block edges is slow, and can't be seen at a third of the size.
    ...(width * 3 <= clip.picture.width ? ["-skip_loop_filter:v", "all"] : []),
    ...clipInput(clip),
    ...(sound.input ?? []),
    ...["-map", `0:${clip.picture.index}`, ...(isCopy ? COPY_PICTURE : await encodePicture(clip, rendition))],
    ...sound.output,
    ...cleanMp4(clip, join(workshop.folder, file.name)),
  ];
  await ffmpeg(args, workshop);
  return file;
}

/** The quickest rendition and a poster: all that a clip needs to be shown. */
export async function makePlayable(clip: VideoClip, workshop: Workshop) {
  const { file: poster, ...cover } = await choosePoster(clip, workshop);
  const sound = { output: await levelledSound(clip, workshop) };
  const [quickest] = planRenditions(clip.picture, !isTrimmed(clip));
  const rendition = await makeRendition(clip, quickest, sound, workshop).catch((error) => {
    // Decoders forgive flaws in a stream that copying trips over.
    if (!quickest.isCopy || !(error instanceof UnfitFile)) throw error;
    return makeRendition(clip, planRenditions(clip.picture, false)[0], sound, workshop);
  });
  return { files: [rendition, poster], ...cover };
}

/** A further rendition. It copies an earlier one's sound, so that changing quality is never heard. */
export function makeAnother(clip: VideoClip, rendition: Rendition, earlierPath: string, workshop: Workshop) {
  const sound = { input: inputFrom(earlierPath), output: ["-map", "1:a?", "-c:a", "copy"] };
  return makeRendition(clip, rendition, sound, workshop);
}
