import type { SKRSContext2D } from "@napi-rs/canvas";
import { charactersOf, directionOfText } from "../../../contract/text.ts";
import { canWrite, setDisplayFont } from "../../platform/fonts.ts";

export interface Style {
  pixels: number;
  colour: string;
  align?: "left" | "center" | "right";
  /** For a line that its first letter doesn't decide: part of a longer text, or a sentence that opens with a name. */
  direction?: "ltr" | "rtl";
}

const NOT_LATIN = /(?!\p{Script=Latin})\p{L}/u;

function setFont(context: SKRSContext2D, text: string, pixels: number): void {
  // The faces that stand in for other scripts would be thin, and slanted by force.
  setDisplayFont(context, pixels, NOT_LATIN.test(text) ? "bold" : "italic");
  // The face's own space is too narrow to part words at thumbnail size.
  context.wordSpacing = `${pixels / 12}px`;
}

export function widthOf(context: SKRSContext2D, text: string, pixels: number): number {
  setFont(context, text, pixels);
  return context.measureText(text).width;
}

/** Writes a line whose capitals are centred on `y`. */
export function write(context: SKRSContext2D, text: string, x: number, y: number, style: Style): void {
  const { pixels, colour, align = "center", direction = directionOfText(text) } = style;
  setFont(context, text, pixels);
  context.fillStyle = colour;
  context.textAlign = align;
  context.direction = direction;
  context.fillText(text, x, y + pixels * 0.345);
}

/** The text without the symbols that can't be drawn. Null if a letter can't be, since the sense would go too. */
export function writable(context: SKRSContext2D, text: string): string | null {
  setDisplayFont(context, 100);
  const characters = charactersOf(text);
  const missing = characters.filter((character) => !canWrite(context, character));
  if (missing.some((character) => /\p{L}/u.test(character))) return null;
  const kept = characters.filter((character) => !missing.includes(character));
  return kept.join("").trim() || null;
}

/** Shortens a line until it fits, never inside a character. */
export function truncate(context: SKRSContext2D, text: string, pixels: number, width: number): string {
  const characters = charactersOf(text);
  let line = text;
  while (characters.length > 0 && widthOf(context, line, pixels) > width) {
    characters.pop();
    line = `${characters.join("").trimEnd()}…`;
  }
  return line;
}

/** Two lines of about equal length, broken at a space if there is one near the middle. */
export function breakInTwo(text: string): string[] {
  const characters = charactersOf(text);
  const middle = Math.ceil(characters.length / 2);
  const distance = (index: number) => Math.abs(index - middle);
  const [cut = middle] = [...characters.keys()]
    .filter((index) => characters[index] === " " && distance(index) < middle / 2)
    .sort((a, b) => distance(a) - distance(b));
  return [characters.slice(0, cut), characters.slice(cut)].map((line) => line.join("").trim());
}
