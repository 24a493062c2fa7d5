import type { Media } from "../../contract/api/media.ts";

type Rendition = Media["renditions"][number];

export interface Conditions {
  /** A rendition's label, or "auto". */
  wanted: string;
  /** The shorter side of the picture as it is shown, in device pixels. */
  shownPixels: number;
  /** Unknown in Safari and Firefox. */
  bitsPerSecond?: number;
  savesData: boolean;
  /** Each stall in playback takes Auto one step down. */
  stalls: number;
}

/** Two clips often play at once, and a link's speed wanders. */
const SHARE_OF_LINK = 0.4;

const shortSide = ({ width, height }: Rendition) => Math.min(width, height);

/** `renditions` are smallest first. */
export function chooseRendition(renditions: Rendition[], conditions: Conditions): Rendition | undefined {
  const { wanted, shownPixels, bitsPerSecond = Number.POSITIVE_INFINITY, savesData, stalls } = conditions;
  const chosen = renditions.find(({ label }) => label === wanted);
  if (chosen) return chosen;
  if (savesData) return renditions[0];

  const sharpEnough = renditions.findIndex((rendition) => shortSide(rendition) >= shownPixels);
  const needed = sharpEnough < 0 ? renditions.length - 1 : sharpEnough;
  const affordable = renditions.findLastIndex(({ bitrate }) => bitrate <= bitsPerSecond * SHARE_OF_LINK);
  return renditions[Math.max(0, Math.min(needed, affordable) - stalls)];
}
