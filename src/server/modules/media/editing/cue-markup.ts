// What a caption's text may hold: the tags that browsers draw, and otherwise plain words.

const MARKUP = /(<\/?[a-z][^<>]{0,200}>|<[\d:.]+>|\{\\[^{}]{0,200}\}|\{\/?[biu]\})/i;
const SHOWN_TAG = /^[<{](\/?(?:[biu]|ruby|rt))[ .>}]/i;
/** Any other word in angle brackets, such as <laughs>, is part of the caption, unless it is closed like a tag. */
const HIDDEN_TAG = /^(<\/|<(font|span|div|p|c|v|lang|rb)[ .>]|<[^=]*=|<\d|\{)|\/>$/i;
const LINE_BREAK = /\n|<br ?\/?>|\[br\]|\\N/;
/** Ruby's brackets, for players that can't draw it. */
const RUBY_FALLBACK = /<rp>[^<]*<\/rp>/gi;

const escapeText = (text: string) =>
  text
    .replace(/&(?!#?\w+;)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");

/** The lines of a cue, with bold, italic, underline and ruby kept. */
export function cleanMarkup(text: string): string[] {
  const closed = new Set(text.toLowerCase().match(/(?<=<\/)\w+/g));
  const pieces = text
    .replace(RUBY_FALLBACK, "")
    .split(LINE_BREAK)
    .join("\n")
    .split(MARKUP)
    .map((piece, index) => {
      if (index % 2 === 0) return escapeText(piece);
      const shown = piece.match(SHOWN_TAG)?.[1];
      if (shown) return `<${shown.toLowerCase()}>`;
      const name = piece.toLowerCase().match(/\w+/)?.[0] ?? "";
      return HIDDEN_TAG.test(piece) || closed.has(name) ? "" : escapeText(piece);
    });
  return pieces
    .join("")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

const ROWS = [[], ["line:50%,center"], ["line:0"]];
const SIDES = [["align:left"], [], ["align:right"]];

/** SRT borrows `{\an1}` to `{\an9}`, which place a cue as the digits lie on a keypad. */
export function placementIn(text: string): string[] {
  const key = Number(text.match(/\\an([1-9])[\\}]/)?.[1] ?? 2) - 1;
  return [...(ROWS[Math.floor(key / 3)] ?? []), ...(SIDES[key % 3] ?? [])];
}
