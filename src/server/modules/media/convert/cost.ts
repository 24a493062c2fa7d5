// What a conversion will take, from the file's description alone. A file's size says nothing of that: a few
// kilobytes can hold a huge picture and a long silence.

import type { Size } from "../../../../contract/edits.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { tooLong, tooMuchWork, type UnfitFile } from "./faults.ts";
import type { PictureOutline } from "./picture.ts";
import { bitrateCap, framesIn, isTrimmed, planRenditions, type Rendition, SOUND_BITRATE } from "./plan.ts";
import type { Recording } from "./probe.ts";

/** An original and how much of it is wanted, or the outline of an edit. */
export interface Source extends Pick<Recording, "seconds" | "soundIndex" | "mayLastSeconds"> {
  picture: PictureOutline | null;
  bytes: number;
  lengthSeconds: number;
}

export interface Cost {
  /** Of one ordinary core. */
  workSeconds: number;
  /** About the most that the result can be. */
  bytes: number;
}

/** What one core gets through in a second. */
const DECODED_PIXELS = 4e8;
const ENCODED_PIXELS = 1e8;
const SOUND_SECONDS = 40;
/** Room for a codec that is slow to decode, on a small machine that is busy. */
const TIME_MARGIN = 15;
const LEAST_TIME_SECONDS = 120;
const PHOTO_BYTES_PER_PIXEL = 0.25;
const LARGEST_PHOTO_BYTES = 4e6;

export const area = ({ width, height }: Size) => width * height;

/** With no rendition, the cost of the sound alone. */
export function costOf(source: Source, rendition?: Rendition): Cost {
  const { picture, seconds, lengthSeconds, soundIndex } = source;
  const soundSeconds = soundIndex === null ? 0 : lengthSeconds;
  let workSeconds = soundSeconds / SOUND_SECONDS;
  let bytes = (soundSeconds * SOUND_BITRATE) / 8;
  if (rendition?.isCopy) bytes += source.bytes;
  else if (picture && rendition) {
    workSeconds += (framesIn(source) * (lengthSeconds / seconds) * area(picture)) / DECODED_PIXELS;
    workSeconds += (lengthSeconds * rendition.frameRate * area(rendition)) / ENCODED_PIXELS;
    bytes += (lengthSeconds * bitrateCap(rendition)) / 8;
  }
  return { workSeconds, bytes: Math.ceil(bytes) };
}

export const costToPlay = (source: Source) =>
  costOf(source, source.picture ? planRenditions(source.picture, !isTrimmed(source))[0] : undefined);

export const bytesOfPhoto = (size: Size) =>
  Math.ceil(Math.min(area(size) * PHOTO_BYTES_PER_PIXEL, LARGEST_PHOTO_BYTES));

export const isAffordable = ({ workSeconds }: Cost, times = 1) =>
  workSeconds <= MEDIA_LIMITS.workSeconds * times;

/** Why a clip won't be converted as it is. A part of it still may be. */
export function excessOf(source: Source): UnfitFile | null {
  const usual = source.picture ? MEDIA_LIMITS.videoSeconds : MEDIA_LIMITS.audioSeconds;
  const limit = (!isTrimmed(source) && source.mayLastSeconds) || usual;
  if (Math.floor(source.lengthSeconds) > limit) return tooLong(limit);
  return isAffordable(costToPlay(source), limit / usual) ? null : tooMuchWork();
}

/** One that will be refused takes no time at all. */
export const isLong = (source: Source) =>
  !excessOf(source) && costToPlay(source).workSeconds > MEDIA_LIMITS.shortWorkSeconds;

/** Slower than this, a draft would be a slide show. */
const SLOWEST_DRAFT_RATE = 11.9;

/** A first rendition at half its frames, for a short clip whose picture would keep its owner waiting. */
export function planDraft(source: Source): Rendition | null {
  if (!source.picture || isLong(source)) return null;
  const [first, larger] = planRenditions(source.picture, !isTrimmed(source));
  const isSlow = costOf({ ...source, soundIndex: null }, first).workSeconds >= MEDIA_LIMITS.draftWorkSeconds;
  const frameRate = first.frameRate / 2;
  return larger && !first.isCopy && isSlow && frameRate >= SLOWEST_DRAFT_RATE
    ? { ...first, frameRate, isDraft: true }
    : null;
}

/** The limit is also what stops a file whose description was misleading. */
export const timeLimitSeconds = ({ workSeconds }: Cost) => LEAST_TIME_SECONDS + workSeconds * TIME_MARGIN;
