import { join } from "node:path";
import { programArguments } from "../../../platform/package.ts";
import { damaged, UnfitFile } from "./faults.ts";
import { readPhotoHeader } from "./photo-header.ts";
import type { MadePhoto } from "./photo-pixels.ts";
import { probeRecording } from "./probe.ts";
import { ffmpeg, inputFrom, readOutput, type Workshop } from "./programs.ts";

const PROGRAM = programArguments("server/modules/media/convert/photo-program");
const ANIMATION_SIDE = 1280;

/** sharp sees only the first frame of an animated PNG or AVIF, so ffmpeg makes a WebP of those first. */
async function keepAnimation(path: string, workshop: Workshop): Promise<string> {
  const container = (await readPhotoHeader(path))?.ffmpegContainer;
  if (!container) return path;
  const webp = join(workshop.folder, "animation");
  const fit = `scale='min(iw,${ANIMATION_SIDE})':'min(ih,${ANIMATION_SIDE})':force_original_aspect_ratio=decrease`;
  try {
    const track = container === "mov" ? (await probeRecording(path)).picture?.index : 0;
    const output = ["-c:v", "libwebp_anim", "-quality", "95", "-loop", "0", "-f", "webp", webp];
    await ffmpeg([...inputFrom(path, container), "-map", `0:${track}`, "-vf", fit, ...output], workshop);
  } catch (error) {
    // An ffmpeg built without WebP leaves it a still.
    if (error instanceof UnfitFile) return path;
    throw error;
  }
  return (await readPhotoHeader(webp)) ? webp : path;
}

/** In a process of its own, decoding runs at low priority, gives its memory back, and can be stopped. */
export async function makePhoto(path: string, workshop: Workshop): Promise<MadePhoto> {
  const args = [...PROGRAM, await keepAnimation(path, workshop), workshop.folder];
  const result = (await readOutput(process.execPath, args, workshop)).split("\n").at(-1);
  if (!result) throw damaged();
  return JSON.parse(result);
}
