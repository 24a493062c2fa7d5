// The ffmpeg arguments that turn any picture into upright, steady, standard-range BT.709.
import type { Picture, Size } from "./picture.ts";
import { type Clip, framesIn } from "./plan.ts";
import { inputFrom } from "./programs.ts";

export type VideoClip = Clip & { picture: Picture };

/**
 * Opens a clip so that `offsetSeconds` into it is time zero. What comes before is left for the filters
 * to drop, because a frame that is still on screen at that moment may have begun long before it.
 */
export function clipInput({ path, startSeconds }: Clip, offsetSeconds = 0): string[] {
  const start = startSeconds + offsetSeconds;
  const seek = start > 0 ? ["-noaccurate_seek", "-ss", start.toFixed(3)] : [];
  // Browser recordings change size midway, and restarting the filters would restart their clock.
  return [...seek, "-reinit_filter:v", "0", ...inputFrom(path)];
}

/** A steady rate from time zero on. The first and last frames are held for as long as only sound plays. */
function timing({ seconds }: Clip, frameRate: number): string[] {
  return [
    `fps=${frameRate}:eof_action=pass`,
    `tpad=stop_mode=clone:stop_duration=${Math.ceil(seconds)}`,
    `fps=${frameRate}:start_time=0`,
  ];
}

/** Scaling comes first, because tone mapping costs by the pixel. 203 nits is HDR's white paper. */
function toneMapping({ hdrTransfer, widePrimaries }: Picture, scale: string): string[] {
  return [
    `${scale}:out_color_matrix=bt2020`,
    "format=yuv420p10le",
    `zscale=tin=${hdrTransfer}:pin=${widePrimaries ?? "bt2020"}:min=bt2020nc:rin=tv:t=linear:p=bt709:npl=203`,
    "format=gbrpf32le",
    "tonemap=mobius:desat=0",
    "zscale=t=bt709:m=bt709:r=tv",
  ];
}

function colours(picture: Picture, { width, height }: Size, mapsTones: boolean): string[] {
  // Averaging is quicker, and as sharp once a picture shrinks to half or less.
  const method = width * 2 <= picture.width ? "area" : "bicubic";
  const scale = `scale=${width}:${height}:flags=${method}:in_color_matrix=${picture.matrix}:out_range=tv`;
  if (picture.hdrTransfer && mapsTones) return toneMapping(picture, scale);
  const standard = [`${scale}:out_color_matrix=bt709`, "format=yuv420p"];
  if (!picture.widePrimaries) return standard;
  return [...standard, `colorspace=all=bt709:iall=bt709:irange=tv:iprimaries=${picture.widePrimaries}`];
}

/** ffmpeg has already applied the file's rotation and mirroring when these run. */
export function pictureFilters(clip: VideoClip, output: Size & { frameRate: number }, mapsTones: boolean) {
  const [timed, coloured] = [timing(clip, output.frameRate), colours(clip.picture, output, mapsTones)];
  // A picture that is mostly held is scaled once, and not again for each frame that repeats it.
  const isMostlyHeld = framesIn(clip) * 2 < clip.seconds * output.frameRate;
  return [
    ...(clip.picture.isInterlaced ? ["yadif"] : []),
    ...(isMostlyHeld ? [...coloured, ...timed] : [...timed, ...coloured]),
    "format=yuv420p",
    "setsar=1",
    // HDR and camera details travel with each frame, and the encoder would write them out.
    "sidedata=delete",
  ].join(",");
}

/** Leaves out every tag, chapter and data track, and with them the location and the device. */
export const cleanMp4 = ({ lengthSeconds }: Clip, path: string) => [
  ...["-t", String(lengthSeconds), "-map_metadata", "-1", "-map_chapters", "-1", "-write_tmcd", "0"],
  ...["-abort_on", "empty_output_stream", "-max_muxing_queue_size", "4096"],
  ...["-movflags", "+faststart", "-f", "mp4", path],
];
