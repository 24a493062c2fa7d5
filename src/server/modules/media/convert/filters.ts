// The ffmpeg arguments that turn any picture into upright, steady, standard-range BT.709.

import type { Size } from "../../../../contract/edits.ts";
import type { Picture } from "./picture.ts";
import { type Clip, framesIn } from "./plan.ts";
import { inputFrom } from "./programs.ts";
import { toneMapping } from "./tones.ts";

export type Output = Size & { frameRate: number; isDraft?: boolean };

export type VideoClip = Clip & { picture: Picture };

/** Far longer than cameras leave between keyframes. From 10 seconds, ffmpeg would take it for a jump of the clock. */
const RUN_UP_SECONDS = 9;

/**
 * Opens a clip so that its start is time zero. What comes before is left for the filters
 * to drop, because a frame that is still on screen at that moment may have begun long before it.
 */
export function clipInput({ path, startSeconds: start, picture }: Clip): string[] {
  const runUp = picture?.seeksBlindly ? Math.min(start, RUN_UP_SECONDS) : 0;
  const seek = [
    ...(start > runUp ? ["-noaccurate_seek", "-ss", (start - runUp).toFixed(3)] : []),
    ...(runUp > 0 ? ["-itsoffset", (-runUp).toFixed(3)] : []),
  ];
  // Since 7.1, ffmpeg refuses such frames before any filter could tag them again.
  const matrix = picture?.isMatrixReserved ? ["-colorspace:v", "bt709"] : [];
  // Browser recordings change size midway, and restarting the filters would restart their clock.
  return [...seek, ...matrix, "-reinit_filter:v", "0", ...inputFrom(path)];
}

/** A steady rate from time zero on. The first and last frames are held for as long as only sound plays. */
function timing({ seconds, picture }: VideoClip, { frameRate, isDraft }: Output): string[] {
  return [
    // A phone's frames come a little early or late, and halving those directly would pick them unevenly.
    ...(isDraft ? [`fps=${picture.frameRate}:eof_action=pass`] : []),
    `fps=${frameRate}:eof_action=pass`,
    `tpad=stop_mode=clone:stop_duration=${Math.ceil(seconds)}`,
    `fps=${frameRate}:start_time=0`,
  ];
}

/**
 * Since 7.1, ffmpeg goes by each frame's own tags. It writes them to the file, and `scale` refuses those that
 * it doesn't know, such as "reserved". The probe has read what matters of them, so they are replaced.
 */
const tagged = (transfer: string, primaries: string) =>
  `setparams=color_trc=${transfer}:color_primaries=${primaries}`;
export const AS_STANDARD = tagged("bt709", "bt709");

/** ffmpeg turns every frame at full size. A draft is turned once it is small, and `copy` then clears its rotation. */
export const lateTurn = ({ turn }: Picture, { isDraft }: Output) => (isDraft ? turn : undefined);

function colours(picture: Picture, output: Output, hasZscale: boolean): string[] {
  const { width, height } = output;
  // Averaging is quicker, and as sharp once a picture shrinks to half or less.
  const method = width * 2 <= picture.width ? "area" : "bicubic";
  const size = lateTurn(picture, output) ? `${height}:${width}` : `${width}:${height}`;
  const scale = `scale=${size}:flags=${method}:in_color_matrix=${picture.matrix}:out_range=tv`;
  if (picture.hdrTransfer) {
    const [transfer, primaries] = [picture.hdrTransfer, picture.widePrimaries ?? "bt2020"];
    // Scaling comes first, because tone mapping costs by the pixel.
    const scaled = [tagged(transfer, primaries), `${scale}:out_color_matrix=bt2020`, "format=yuv420p10le"];
    return [...scaled, ...toneMapping(transfer, primaries, hasZscale), AS_STANDARD];
  }
  const standard = [AS_STANDARD, `${scale}:out_color_matrix=bt709`, "format=yuv420p"];
  if (!picture.widePrimaries) return standard;
  return [...standard, `colorspace=all=bt709:iall=bt709:irange=tv:iprimaries=${picture.widePrimaries}`];
}

/** But for a late turn, ffmpeg has already applied the file's rotation and mirroring when these run. */
export function pictureFilters(clip: VideoClip, output: Output, hasZscale: boolean) {
  const [timed, coloured] = [timing(clip, output), colours(clip.picture, output, hasZscale)];
  const turn = lateTurn(clip.picture, output);
  // A picture that is mostly held is scaled once, and not again for each frame that repeats it.
  const isMostlyHeld = framesIn(clip) * 2 < clip.seconds * output.frameRate;
  return [
    ...(clip.picture.isInterlaced ? ["yadif"] : []),
    ...(isMostlyHeld ? [...coloured, ...timed] : [...timed, ...coloured]),
    "format=yuv420p",
    ...(turn ? [`transpose=${turn}`] : []),
    "setsar=1",
    // HDR and camera details travel with each frame, and the encoder would write them out.
    "sidedata=delete",
  ].join(",");
}

/** Leaves out every tag, chapter and data track, and with them the location and the device. */
export const cleanMp4 = (lengthSeconds: number, path: string) => [
  ...["-t", String(lengthSeconds), "-map_metadata", "-1", "-map_chapters", "-1", "-write_tmcd", "0"],
  ...["-abort_on", "empty_output_stream", "-max_muxing_queue_size", "4096"],
  ...["-movflags", "+faststart", "-f", "mp4", path],
];
