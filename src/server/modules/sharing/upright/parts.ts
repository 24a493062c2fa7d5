// What upright pictures are drawn from. All are laid out 1080 by 1920, whatever size they are made at.
import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { directionOfText } from "../../../../contract/text.ts";
import { t } from "../../../../contract/words.ts";
import type { Platform } from "../../../platform/platform.ts";
import { drawBrand } from "../draw-brand.ts";
import { breakInTwo, truncate, widthOf, writable, write } from "../lettering.ts";
import { type Box, COLOURS, drawBackdrop, fillSlanted } from "../shapes.ts";
import type { Billing, Name } from "./card.ts";

export const [WIDTH, HEIGHT] = [1080, 1920];
export const WHOLE: Box = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
export const MARGIN = 72;
export const ROOM = WIDTH - 2 * MARGIN;
/** Apps lay their own controls over a story's top and bottom, so nothing to be read goes there. */
export const MASTHEAD_Y = 230;

export function uprightCanvas(width = WIDTH): SKRSContext2D {
  const context = createCanvas(width, (width * HEIGHT) / WIDTH).getContext("2d");
  context.scale(width / WIDTH, width / WIDTH);
  return context;
}

/** The largest type, down to half of `pixels`, at which a line fits. Past that it is shortened. */
function shrinkToFit(context: SKRSContext2D, text: string, pixels: number, room: number) {
  const fitting = Math.floor((0.98 * pixels * room) / widthOf(context, text, pixels));
  const size = Math.max(Math.min(pixels, fitting), pixels / 2);
  const line = truncate(context, text, size, room);
  return { line, size, width: widthOf(context, line, size) };
}

interface Line {
  x?: number;
  y: number;
  pixels: number;
  colour?: string;
  room?: number;
}

/** Writes from the left. */
export function writeFitted(context: SKRSContext2D, text: string, place: Line): void {
  const { x = MARGIN, y, pixels, colour = COLOURS.white, room = WIDTH - MARGIN - x } = place;
  const { line, size } = shrinkToFit(context, text, pixels, room);
  write(context, line, x, y, { pixels: size, colour, align: "left" });
}

interface Tab {
  /** Of its left edge, or its right with `fromRight`. */
  x: number;
  y: number;
  pixels: number;
  room: number;
  fromRight?: boolean;
}

/** A line on a slanted block of colour. */
export function drawTab(
  context: SKRSContext2D,
  text: string,
  look: { colour: string; onColour: string },
  tab: Tab,
) {
  const [padding, height] = [tab.pixels * 0.3, tab.pixels * 1.2];
  const { line, size, width } = shrinkToFit(context, text, tab.pixels, tab.room - 2 * padding);
  const x = tab.fromRight ? tab.x - width - 2 * padding : tab.x;
  fillSlanted(context, look.colour, { x, y: tab.y - height / 2, width: width + 2 * padding, height }, 10);
  write(context, line, x + padding * 0.9, tab.y, { pixels: size, colour: look.onColour, align: "left" });
}

export const shownName = (context: SKRSContext2D, { name, handle }: Name) =>
  (writable(context, name) ?? handle).toUpperCase();

export const shownTitle = (context: SKRSContext2D, { title, arena }: Billing) =>
  (writable(context, title) ?? t("{arena} battle", { arena: arena.name })).toUpperCase();

/** On one line if it can stay large, else on two, about `y`. */
export function drawTitle(context: SKRSContext2D, billing: Billing, y: number, pixels: number): void {
  const text = shownTitle(context, billing);
  if (widthOf(context, text, pixels * 0.8) <= ROOM) {
    writeFitted(context, text, { y, pixels });
    return;
  }
  const lines = breakInTwo(text);
  const size = Math.min(...lines.map((line) => shrinkToFit(context, line, pixels * 0.7, ROOM).size));
  for (const [index, line] of lines.entries()) {
    const style = {
      pixels: size,
      colour: COLOURS.white,
      align: "left",
      direction: directionOfText(text),
    } as const;
    write(context, truncate(context, line, size, ROOM), MARGIN, y + (index - 0.5) * size * 1.05, style);
  }
}

/** Darkens from nothing at `from` to `strength` at `to`, and on to the edge beyond it. */
export function shade(context: SKRSContext2D, from: number, to: number, strength: number): void {
  const gradient = context.createLinearGradient(0, from, 0, to);
  gradient.addColorStop(0, `${COLOURS.ink}00`);
  gradient.addColorStop(1, COLOURS.ink);
  context.save();
  context.globalAlpha = strength;
  context.fillStyle = gradient;
  context.fillRect(0, to > from ? from : 0, WIDTH, to > from ? HEIGHT - from : from);
  context.restore();
}

export function drawArena(context: SKRSContext2D, { arena }: Billing, box: Box, isDark = false): void {
  const { pattern, tones, shade: dark } = arena.look;
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();
  drawBackdrop(context, { pattern, tones: isDark ? [dark, `${tones[0]}55`] : tones }, box);
  context.restore();
}

export async function drawMasthead(context: SKRSContext2D, platform: Platform, { brand, arena }: Billing) {
  await drawBrand(context, platform, brand, { x: MARGIN, y: MASTHEAD_Y, pixels: 54, room: 570 });
  const { line, size } = shrinkToFit(context, (writable(context, arena.name) ?? "").toUpperCase(), 40, 340);
  write(context, line, WIDTH - MARGIN, MASTHEAD_Y, { pixels: size, colour: COLOURS.white, align: "right" });
}
