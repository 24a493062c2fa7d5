// Decides what to make of a video. Nothing here touches a file.

import type { Size } from "../../../../contract/edits.ts";
import type { PictureOutline } from "./picture.ts";
import type { Recording } from "./probe.ts";

/** A part of a file. */
export interface Clip extends Recording {
  path: string;
  startSeconds: number;
  lengthSeconds: number;
}

export interface Rendition extends Size {
  frameRate: number;
  isCopy: boolean;
  isDraft?: boolean;
}

/** Qualities are named by their short side, so that upright and wide clips rank alike. */
const SMALLEST = 360;
const FULL_HD = 1080;
const FOUR_K = 2160;
const RUNGS = [SMALLEST, 720, FULL_HD];
/** A rung is left out unless the best quality is this much larger. */
const WORTHWHILE_STEP = 1.2;
/** Keeps a panorama's long side within what decoders take. */
const LONGEST_SHAPE = 3;
const LONGEST_SIDE = 4096;

const shortSide = ({ width, height }: Size) => Math.min(width, height);

export function qualityLabel(size: Size): string {
  return shortSide(size) >= FOUR_K ? "4K" : `${shortSide(size)}p`;
}

/** The same shape with at most this short side, in the even numbers that H.264 needs. */
export function fitTo(size: Size, side: number): Size {
  const longest = Math.min(side * LONGEST_SHAPE, LONGEST_SIDE);
  const scale = Math.min(1, side / shortSide(size), longest / Math.max(size.width, size.height));
  const even = (length: number) => {
    const nearest = Math.round((length * scale) / 2) * 2;
    return Math.max(2, nearest > length ? nearest - 2 : nearest);
  };
  return { width: even(size.width), height: even(size.height) };
}

export const bestSizeOf = (size: Size) => fitTo(size, shortSide(size) >= FOUR_K ? FOUR_K : FULL_HD);

/** The renditions in the order to make them. The first is the quickest, and makes the clip playable. */
export function planRenditions(picture: PictureOutline, mayCopy: boolean): [Rendition, ...Rendition[]] {
  const { frameRate } = picture;
  const bestSize = bestSizeOf(picture);
  const keepsSize = bestSize.width === picture.width && bestSize.height === picture.height;
  const best = { ...bestSize, frameRate, isCopy: mayCopy && picture.isFit && keepsSize };

  const lesser = RUNGS.map((side) => ({
    ...fitTo(picture, side),
    frameRate: side === SMALLEST && frameRate > 40 ? frameRate / 2 : frameRate,
    isCopy: false,
  })).filter((rung) => shortSide(rung) * WORTHWHILE_STEP <= shortSide(best));

  const [smallest, ...middle] = lesser;
  return best.isCopy || !smallest ? [best, ...lesser] : [smallest, ...middle, best];
}

export const isTrimmed = (clip: Pick<Clip, "lengthSeconds" | "seconds">) => clip.lengthSeconds < clip.seconds;

export const framesIn = ({ picture, seconds }: { picture: PictureOutline | null; seconds: number }) =>
  picture ? (picture.frames ?? seconds * picture.frameRate) : 0;

export const SOUND_BITRATE = 160_000;

/** In bit/s: 1 Mbit/s at 360p, 3 at 720p, 6 at 1080p and 18 at 4K, and half as much again at 60 frames. */
export function bitrateCap({ width, height, frameRate }: Rendition): number {
  const forSize = 1e6 * ((width * height) / (640 * 360)) ** 0.8;
  return Math.round(Math.max(forSize, 3e5) * (frameRate > 40 ? 1.5 : 1));
}
