// Draws a clip's text. The editor and the server both call it, on their own canvases, so the preview is the result.
import type { ClipText, Size } from "./edits.ts";
import { charactersOf, directionOfText } from "./text.ts";

/** The part of a 2D canvas that is needed. */
export interface Pen {
  font: string;
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineJoin: string;
  textAlign: string;
  direction: string;
  measureText(text: string): { width: number };
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  beginPath(): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
}

export interface Box extends Size {
  left: number;
  top: number;
}

/** A text broken into lines and placed, in the frame's pixels. */
export interface SetText extends ClipText {
  lines: string[];
  font: string;
  pixels: number;
  box: Box;
}

export const TEXT_WEIGHT = 700;
const WIDEST = 0.9;
/** In heights of the type. */
const LINE = 1.3;
const PADDING = 0.35;
const BASELINE = 0.99;
const SHRINK = 0.9;

/** Punctuation and spaces stay with the word before them. Thai and Chinese have words, but no spaces. */
function wordsOf(paragraph: string): string[] {
  const words = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter("en", { granularity: "word" }).segment(
    paragraph,
  )) {
    const last = words.at(-1) ?? "";
    if (isWordLike ? /[\s\p{L}\p{M}、。]$/u.test(last) : /\s$/.test(last) && segment.trim())
      words.push(segment);
    else words[words.length - 1] += segment;
  }
  return words;
}

function wrap(pen: Pen, paragraph: string, width: number): string[] {
  const fits = (line: string) => pen.measureText(line.trimEnd()).width <= width;
  const lines = [""];
  for (const part of wordsOf(paragraph).flatMap((word) => (fits(word) ? word : charactersOf(word)))) {
    const last = lines.at(-1) ?? "";
    if (last && !fits(last + part)) lines.push(part);
    else lines[lines.length - 1] += part;
  }
  return lines.map((line) => line.trim());
}

const within = (middle: number, length: number, room: number) =>
  Math.round(Math.max(0, Math.min(middle - length / 2, room - length)));

/** The whole text is always inside the frame: it moves in from an edge, and shrinks if it must. */
export function setText(pen: Pen, text: ClipText, frame: Size, families: string): SetText {
  for (let pixels = text.size * Math.min(frame.width, frame.height); ; pixels *= SHRINK) {
    // not-text: CSS
    const font = `${TEXT_WEIGHT} ${pixels.toFixed(2)}px ${families}`;
    pen.font = font;
    const padding = 2 * PADDING * pixels;
    const lines = text.text.split("\n").flatMap((line) => wrap(pen, line, frame.width * WIDEST - padding));
    const height = Math.ceil(lines.length * LINE * pixels + padding);
    if (height > frame.height && pixels > 1) continue;
    const width = Math.ceil(Math.max(...lines.map((line) => pen.measureText(line).width)) + padding);
    const left = within(text.x * frame.width, width, frame.width);
    const top = within(text.y * frame.height, height, frame.height);
    return { ...text, lines, font, pixels, box: { left, top, width, height } };
  }
}

/** Black or white, whichever shows against a `#rrggbb`. */
function contrastTo(colour: string): string {
  const level = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * level(1) + 0.587 * level(3) + 0.114 * level(5) > 110 ? "#000000" : "#ffffff";
}

/** Draws it with the corner of its box at the origin. */
export function drawText(pen: Pen, { text, lines, font, pixels, box, colour, look }: SetText): void {
  Object.assign(pen, { font, textAlign: "center", direction: directionOfText(text) });
  Object.assign(pen, { lineJoin: "round", lineWidth: pixels / 7, strokeStyle: contrastTo(colour) });
  pen.fillStyle = colour;
  if (look === "box") {
    pen.beginPath();
    pen.roundRect(0, 0, box.width, box.height, pixels * PADDING);
    pen.fill();
    pen.fillStyle = contrastTo(colour);
  }
  for (const [at, line] of lines.entries()) {
    const y = (PADDING + at * LINE + BASELINE) * pixels;
    if (look === "outline") pen.strokeText(line, box.width / 2, y);
    pen.fillText(line, box.width / 2, y);
  }
}
