// The rules for users' text. Browser and server run the same code, so they always agree.

/** The longest emoji take about 35 bytes. The cap stops one letter with thousands of accents. */
const BYTES_PER_CHARACTER = 40;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f]/g;
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;
const NOTHING_VISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Node 20's segmenter copies its whole input for each character, so it is given this much at a time. */
const STRETCH = 256;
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

/** By its first letter, as `dir="auto"` has it on a page. */
export const directionOfText = (text: string) => (RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr");

/** Only the accents of European scripts go: other marks, such as Hindi's vowels, make a different word. */
export const withoutAccents = (text: string) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

/** What stands between a list's commas, which a translation may write in its own script. */
export const splitList = (list: string) => list.split(/[,،、，]/).flatMap((item) => item.trim() || []);

/** The characters that surely end within `stretch`. Its last may go on, even past half of a surrogate pair. */
function leadingCharacters(stretch: string, isLast: boolean): string[] {
  const characters: string[] = [];
  for (const { segment, index } of segmenter.segment(stretch)) {
    const mayGoOn = !isLast && index + segment.length >= stretch.length - 1;
    if (mayGoOn || index >= STRETCH) break;
    characters.push(segment);
  }
  return characters;
}

/** A text's characters as people see them: a family emoji is one. With `most`, it stops soon after that many. */
export function charactersOf(text: string, most = Number.POSITIVE_INFINITY): string[] {
  const characters: string[] = [];
  let [start, size] = [0, STRETCH];
  while (start < text.length && characters.length <= most) {
    const found = leadingCharacters(text.slice(start, start + size), start + size >= text.length);
    characters.push(...found);
    start += found.join("").length;
    size = found.length > 0 ? STRETCH : size * 2;
  }
  return characters;
}

export const countCharacters = (text: string) => charactersOf(text).length;

export function fitsLength(text: string, maxCharacters: number): boolean {
  if (encoder.encode(text).length > maxCharacters * BYTES_PER_CHARACTER) return false;
  return text.length <= maxCharacters || charactersOf(text, maxCharacters).length <= maxCharacters;
}

/** Shortens text for a preview, never inside a character. */
export function excerpt(text: string, maxCharacters: number): string {
  const characters = charactersOf(text, maxCharacters);
  if (characters.length <= maxCharacters) return text;
  return `${characters.slice(0, maxCharacters - 1).join("")}…`;
}
