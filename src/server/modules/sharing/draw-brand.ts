// The site's logo and name, at the head of a picture.
import { loadImage, type SKRSContext2D } from "@napi-rs/canvas";
import { directionOfText } from "../../../contract/text.ts";
import type { Platform } from "../../platform/platform.ts";
import { readVariant } from "../media/index.ts";
import type { Brand } from "./brand.ts";
import { truncate, widthOf, writable, write } from "./lettering.ts";
import { type Box, COLOURS, fillSlanted } from "./shapes.ts";

/** Each is a share of the name's full size. */
const [MARK_HEIGHT, MARK_HALF_WIDTH, LOGO_HEIGHT, GAP, LEAST_TYPE] = [0.82, 0.53, 1.5, 0.3, 0.45];
const LINE_HEIGHT = 1.05;

interface Place {
  x: number;
  /** The middle of the logo. */
  y: number;
  pixels: number;
  room: number;
}

/** Returns its width. */
async function drawLogo(context: SKRSContext2D, platform: Platform, { logo, shades }: Brand, place: Place) {
  const { x, y, pixels, room } = place;
  const file = logo && (await readVariant(platform, logo.mediaId, room / 2));
  if (!logo || !file) {
    const [width, height] = [MARK_HALF_WIDTH * pixels, MARK_HEIGHT * pixels];
    const half = { y: y - height / 2, width, height };
    fillSlanted(context, shades.left, { ...half, x }, pixels / 10);
    fillSlanted(context, shades.right, { ...half, x: x + 1.18 * width }, pixels / 10);
    return 2.18 * width;
  }
  const scale = Math.min((LOGO_HEIGHT * pixels) / logo.height, room / 3 / logo.width);
  const [width, height] = [logo.width * scale, logo.height * scale];
  context.save();
  context.beginPath();
  context.roundRect(x, y - height / 2, width, height, pixels / 6);
  context.clip();
  context.fillStyle = logo.backing ?? "transparent";
  context.fill();
  context.imageSmoothingQuality = "high";
  context.drawImage(await loadImage(file), x, y - height / 2, width, height);
  context.restore();
  return width;
}

function wrap(context: SKRSContext2D, text: string, pixels: number, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(context, longer, pixels) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The largest type at which the whole name fits the box. Only what fits at no size is shortened. */
function drawName(context: SKRSContext2D, name: string, largest: number, box: Box): void {
  const text = (writable(context, name) ?? "").toUpperCase();
  const linesAt = (size: number) => wrap(context, text, size, box.width);
  const fits = (size: number) =>
    linesAt(size).length * size * LINE_HEIGHT <= box.height &&
    linesAt(size).every((line) => widthOf(context, line, size) <= box.width);
  let pixels = largest;
  while (pixels > largest * LEAST_TYPE && !fits(pixels)) pixels--;
  const lines = linesAt(pixels);
  for (const [index, line] of lines.entries()) {
    const y = box.y + box.height / 2 + (index - (lines.length - 1) / 2) * pixels * LINE_HEIGHT;
    const style = { pixels, colour: COLOURS.white, align: "left", direction: directionOfText(text) } as const;
    write(context, truncate(context, line, pixels, box.width), box.x, y, style);
  }
}

/** With `depth`, a name too long to stand beside the logo goes under it, in that much height. */
export async function drawBrand(
  context: SKRSContext2D,
  platform: Platform,
  brand: Brand,
  place: Place & { depth?: number },
): Promise<void> {
  const { x, y, pixels, room, depth } = place;
  const indent = (await drawLogo(context, platform, brand, place)) + GAP * pixels;
  const height = LOGO_HEIGHT * pixels;
  const goesUnder = depth && widthOf(context, brand.name.toUpperCase(), pixels * 0.8) > room - indent;
  const box = goesUnder
    ? { x, y: y + height / 2, width: room, height: depth }
    : { x: x + indent, y: y - height / 2, width: room - indent, height };
  drawName(context, brand.name, pixels, box);
}
