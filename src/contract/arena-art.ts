// How an admin's three choices become an arena's look. The form's preview and the server both use this.
import { formatHex, interpolate } from "culori";
import { type ArenaLook, PATTERNS, PLAIN_LOOK } from "./arena-looks.ts";

export interface LookChoices {
  colour?: string;
  pattern?: ArenaLook["pattern"];
  sticker?: string;
}

export const ARENA_COLOURS = [
  "#5520D0",
  "#1F3FDB",
  "#0F8FDB",
  "#0B9488",
  "#2E8B2E",
  "#F2AE17",
  "#E8572E",
  "#DB3255",
  "#B5179E",
];

/** Those that suit any contest. */
const NEUTRAL_STICKERS = ["trophy", "glowing-star", "fire", "high-voltage", "crown"];

const mix = (colour: string, other: string, share: number) =>
  formatHex(interpolate([colour, other])(share)).toUpperCase();

/** Even from white, the shade carries white text at 7:1. */
function coloursOf(colour: string): Pick<ArenaLook, "tones" | "shade"> {
  return { tones: [colour.toUpperCase(), mix(colour, "white", 0.12)], shade: mix(colour, "black", 0.66) };
}

export function restyle(look: ArenaLook, { colour, pattern, sticker }: LookChoices): ArenaLook {
  return {
    ...look,
    ...(colour && colour.toUpperCase() !== look.tones[0] && coloursOf(colour)),
    ...(pattern && { pattern }),
    ...(sticker && { sticker }),
  };
}

/** A look for a site's next arena, which differs from those made just before it. */
export function generateLook(arenasSoFar: number): ArenaLook {
  const pick = <Choice>(choices: readonly Choice[], step = 1) =>
    choices[(arenasSoFar * step) % choices.length];
  return restyle(PLAIN_LOOK, {
    colour: pick(ARENA_COLOURS, 4),
    pattern: pick(PATTERNS),
    sticker: pick(NEUTRAL_STICKERS),
  });
}
