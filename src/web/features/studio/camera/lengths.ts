import { clamp } from "../../../lib/clamp.ts";
import { SHORTEST } from "../draft/model.ts";

const LENGTHS = [15, 60, 180];
const USUAL = 60;

/**
 * The lengths to choose from, and the one in force. It is the place's limit, or a duet's own length, unless
 * another was chosen. One that the takes so far have outrun gives way to the next.
 */
export function lengthsFor(
  place: { maxSeconds?: number; duetSeconds?: number },
  used: number,
  chosen?: number,
) {
  const longest = place.maxSeconds ?? Math.max(...LENGTHS);
  const duet = place.duetSeconds && clamp(place.duetSeconds, SHORTEST, longest);
  const all = [...new Set([...LENGTHS, longest, duet || longest])]
    .filter((seconds) => seconds <= longest)
    .sort((a, b) => a - b);
  const offered = all.filter((seconds) => seconds === longest || seconds + SHORTEST > used);
  const wanted = chosen ?? (duet || place.maxSeconds || USUAL);
  return { offered, length: offered.find((seconds) => seconds >= wanted) ?? longest };
}
