// Knows a photo by its first bytes, so that sharp's readers for SVG, TIFF and the rest never see an upload.
import { open } from "node:fs/promises";
import type { Size } from "../../../../contract/edits.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { damaged, tooManyPixels } from "./faults.ts";
import { loadSharp } from "./stills.ts";

const HEADER_BYTES = 64 * 1024;
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei[cx]|hev[cx]|m[is]f1|avi[fs]))/s;
/** HEIF's code for the primaries of Display P3. */
const P3_PRIMARIES = 12;

export interface PhotoHeader extends Size {
  isHeic: boolean;
  isAnimated: boolean;
  isSixteenBit: boolean;
  /** Which of a HEIC's pictures is the photo. */
  primaryIndex: number;
  profile?: Buffer;
  /** It names Display P3 by a code, which sharp ignores, and holds no profile. */
  isBareP3: boolean;
  /** The container of an animation that only ffmpeg can play. */
  ffmpegContainer: "apng" | "mov" | null;
}

async function readStart(path: string): Promise<string> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEADER_BYTES)).finally(() => file.close());
  return buffer.toString("latin1", 0, bytesRead);
}

function findFfmpegContainer(start: string): PhotoHeader["ffmpegContainer"] {
  if (start.startsWith("ftypavis", 4)) return "mov";
  const isAnimatedPng = start.startsWith("PNG", 1) && start.split("IDAT")[0]?.includes("acTL");
  return isAnimatedPng ? "apng" : null;
}

/** Null if the file is not a photo. It decodes no pixels. */
export async function readPhotoHeader(path: string): Promise<PhotoHeader | null> {
  const start = await readStart(path);
  if (!SIGNATURE.test(start)) return null;
  const sharp = await loadSharp();
  const isHeif = start.startsWith("ftyp", 4);
  // A phone's HEIC has more tiles and depth maps than the reader allows by default.
  const meta = await sharp(path, { limitInputPixels: false, unlimited: isHeif, failOn: "none" })
    .metadata()
    .catch(() => null);
  if (!meta) throw damaged();

  const isHeic = meta.compression === "hevc";
  const frames = isHeif ? 1 : (meta.pages ?? 1);
  const limit = isHeic ? MEDIA_LIMITS.heicPixels : MEDIA_LIMITS.photoPixels;
  if (meta.width * meta.height * frames > limit) throw tooManyPixels(limit);
  return {
    ...(frames > 1 ? { width: meta.width, height: meta.height } : meta.autoOrient),
    isHeic,
    isAnimated: frames > 1,
    isSixteenBit: meta.space === "rgb16",
    primaryIndex: meta.pagePrimary ?? 0,
    profile: meta.icc,
    isBareP3: isHeif && !meta.icc && start.includes(`colrnclx\0${String.fromCharCode(P3_PRIMARIES)}`),
    ffmpegContainer: findFfmpegContainer(start),
  };
}
