// The rules for users' text. Browser and server run the same code, so they always agree.

/** The longest emoji take about 35 bytes. The cap stops one letter with thousands of accents. */
const BYTES_PER_CHARACTER = 40;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f]/g;
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;
const NOTHING_VISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;

const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });
const encoder = new TextEncoder();

/** Text as it is stored: well-formed, trimmed, without control characters, and empty if nothing shows. */
export function cleanText(text: string): string {
  const cleaned = text
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(CONTROLS, "")
    .replace(DIRECTION_OVERRIDES, "")
    .trim();
  return NOTHING_VISIBLE.test(cleaned) ? "" : cleaned;
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s+/g, " ");
}

/** Counts characters as people see them: a family emoji is one. */
export function countCharacters(text: string): number {
  return [...segmenter.segment(text)].length;
}

export function fitsLength(text: string, maxCharacters: number): boolean {
  if (encoder.encode(text).length > maxCharacters * BYTES_PER_CHARACTER) return false;
  return text.length <= maxCharacters || countCharacters(text) <= maxCharacters;
}

/** Shortens text for a preview, never inside a character. */
export function excerpt(text: string, maxCharacters: number): string {
  const characters = Array.from(segmenter.segment(text), ({ segment }) => segment);
  if (characters.length <= maxCharacters) return text;
  return `${characters.slice(0, maxCharacters - 1).join("")}…`;
}
