// Turns what ffprobe says of a video track into what the plan needs to know.
import { z } from "zod";
import type { Size } from "../../../../contract/edits.ts";
import type { Extent } from "./packets.ts";

/** Its size is as shown: upright, in square pixels. */
export interface Picture extends Size {
  index: number;
  frameRate: number;
  /** How many the file holds. Originals that an earlier release took don't say. */
  frames?: number;
  isInterlaced: boolean;
  /** The file has no index of keyframes, so a seek can land after the one that it needs. */
  seeksBlindly?: boolean;
  /** Without the frames that no other is predicted from, every second frame is still there. */
  skipsEvenly?: boolean;
  /** Set where a plain quarter turn makes it upright, as for most clips from phones. */
  turn?: "clock" | "cclock";
  matrix: string;
  /** The file names a matrix that no standard defines. */
  isMatrixReserved?: boolean;
  /** Set when its colours reach beyond sRGB's. */
  widePrimaries: string | null;
  hdrTransfer: string | null;
  /** Every browser plays it as it is. */
  isFit: boolean;
}

/** Enough of a picture to plan its renditions and reckon their cost. */
export type PictureOutline = Pick<Picture, "width" | "height" | "frameRate" | "frames" | "isFit">;

const ratio = z
  .string()
  .default("")
  .transform((text) => {
    const [above = 0, below = 0] = text.split(/[:/]/).map(Number);
    return above > 0 && below > 0 ? above / below : null;
  });
const word = z.string().default("");
const amount = z.coerce.number().default(0);

export const streamSchema = z.object({
  index: z.int(),
  codec_type: word,
  codec_name: word,
  profile: word,
  start_time: amount,
  duration: amount,
  disposition: z.record(z.string(), z.number()),
  sample_fmt: word,
  channels: amount,
  tags: z.object({ language: word }).default({ language: "" }),
  pix_fmt: word,
  width: amount,
  height: amount,
  sample_aspect_ratio: ratio,
  r_frame_rate: ratio,
  field_order: word,
  color_space: word,
  color_primaries: word,
  color_transfer: word,
  side_data_list: z.array(z.object({ displaymatrix: z.string().optional() })).default([]),
});
export type Stream = z.infer<typeof streamSchema>;

const FASTEST_RATE = 60.5;
const HIGHEST_FIT_BITRATE = 20e6;
const FIT_PROFILES = ["Constrained Baseline", "Baseline", "Main", "High"];
const HDR_TRANSFERS = ["arib-std-b67", "smpte2084"];
const WIDE_PRIMARIES = ["bt2020", "smpte431", "smpte432"];
const MATRICES: Record<string, string> = {
  bt709: "bt709",
  bt470bg: "bt601",
  smpte170m: "bt601",
  smpte240m: "smpte240m",
  bt2020nc: "bt2020",
  bt2020c: "bt2020",
};

function readOrientation({ side_data_list }: Stream) {
  const printed = side_data_list.find((data) => data.displaymatrix)?.displaymatrix ?? "";
  const [a = 1, b = 0, , c = 0, d = 1] = printed.match(/(?<= )-?\d+/g)?.map(Number) ?? [];
  const isMirrored = a * d - b * c < 0;
  const direction: Picture["turn"] = b > 0 ? "clock" : "cclock";
  const turn = a === 0 && d === 0 && b !== 0 && !isMirrored ? direction : undefined;
  return { isSideways: Math.abs(b) > Math.abs(a), isMirrored, turn };
}

/** The stated rate when the frames bear it out. Screen and browser recordings state thousands. */
function steadyRate(stated: number | null, measured: number): number {
  const isSteady = stated && Math.abs(measured / stated - 1) < 0.05;
  if (isSteady && stated >= 10 && stated <= FASTEST_RATE) return stated;
  return measured > 40 ? 60 : 30;
}

/** `isWhole`: the track runs from the file's start to its end, with nothing hidden. */
export function describePicture(track: Stream & Extent, isWhole: boolean): Picture {
  const { isSideways, isMirrored, turn } = readOrientation(track);
  const pixelShape = track.sample_aspect_ratio ?? 1;
  const stretched = Math.round(track.width * pixelShape);
  const [width, height] = isSideways ? [track.height, stretched] : [stretched, track.height];
  const seconds = track.end - track.start;
  const measuredRate = track.packets / seconds;

  const frameRate = steadyRate(track.r_frame_rate, measuredRate);

  const isInterlaced = /^[tb]{2}$/.test(track.field_order) || track.codec_name === "dvvideo";
  const hdrTransfer = HDR_TRANSFERS.includes(track.color_transfer) ? track.color_transfer : null;
  const widePrimaries = WIDE_PRIMARIES.includes(track.color_primaries) ? track.color_primaries : null;
  // Players assume the same of a file that doesn't say.
  const usualMatrix = Math.max(track.width, track.height) >= 1280 ? "bt709" : "bt601";

  const isPlainH264 =
    track.codec_name === "h264" && track.pix_fmt === "yuv420p" && FIT_PROFILES.includes(track.profile);
  const needsFilters = isInterlaced || isMirrored || pixelShape !== 1 || hdrTransfer || widePrimaries;
  const isModest = measuredRate <= FASTEST_RATE && (track.bytes * 8) / seconds <= HIGHEST_FIT_BITRATE;

  return {
    ...{ index: track.index, width, height, isInterlaced, hdrTransfer, widePrimaries, turn },
    frames: track.packets,
    frameRate,
    skipsEvenly: !isInterlaced && track.leaves.areOdd(frameRate),
    matrix: MATRICES[track.color_space] ?? (hdrTransfer ? "bt2020" : usualMatrix),
    isMatrixReserved: track.color_space === "reserved",
    isFit: isWhole && isPlainH264 && isModest && !needsFilters,
  };
}
