import { createCanvas, type Image, loadImage, type SKRSContext2D } from "@napi-rs/canvas";
import sharp from "sharp";
import type { Backdrop } from "../../../contract/arena-looks.ts";
import { msg } from "../../../contract/words.ts";
import { packagePath } from "../../platform/package.ts";
import type { Brand } from "./brand.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const COLOURS = {
  ink: "#0E0D14",
  white: "#FFFFFF",
  muted: "#B3B0C2",
};

export const sideLooks = ({ shades }: Brand) => ({
  left: {
    name: msg("HEART"),
    sticker: "red-heart",
    colour: shades.left,
    onColour: COLOURS.white,
    onInk: shades.leftOnDark,
  },
  right: {
    name: msg("FIRE"),
    sticker: "fire",
    colour: shades.right,
    onColour: COLOURS.ink,
    onInk: shades.right,
  },
});

/** How far the 8° slash moves sideways for each pixel of height. */
export const LEAN = Math.tan((8 * Math.PI) / 180);

const FULL_TURN = 2 * Math.PI;
const STICKER_FILE_PIXELS = 32;
const SVG_DPI = 72;

/** Makes the current path a box that leans about its middle. */
export function traceSlanted(context: SKRSContext2D, { x, y, width, height }: Box, radius = 0): void {
  context.save();
  context.transform(1, 0, -LEAN, 1, LEAN * (y + height / 2), 0);
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.restore();
}

export function fillSlanted(context: SKRSContext2D, colour: string, box: Box, radius = 0): void {
  traceSlanted(context, box, radius);
  context.fillStyle = colour;
  context.fill();
}

/** Each traces its pattern around the origin, out to `reach`. */
const PATTERNS: Record<Backdrop["pattern"], (context: SKRSContext2D, reach: number) => void> = {
  rays(context, reach) {
    const rays = 14;
    for (let ray = 0; ray < rays; ray++) {
      context.moveTo(0, 0);
      context.arc(0, 0, reach, (ray / rays) * FULL_TURN, ((ray + 0.5) / rays) * FULL_TURN);
    }
  },
  rings(context, reach) {
    for (let radius = 130; radius < reach; radius += 45) {
      context.moveTo(radius, 0);
      context.arc(0, 0, radius, 0, FULL_TURN);
    }
  },
  checks(context, reach) {
    const size = 60;
    for (let offset = -reach; offset < reach; offset += 2 * size) {
      context.rect(offset, -reach, size, 2 * reach);
      context.rect(-reach, offset, 2 * reach, size);
    }
  },
};

export function drawBackdrop(context: SKRSContext2D, { pattern, tones }: Backdrop, box: Box): void {
  context.save();
  context.fillStyle = tones[0];
  context.fillRect(box.x, box.y, box.width, box.height);
  context.translate(box.x + box.width / 2, box.y + box.height / 2);
  context.beginPath();
  PATTERNS[pattern](context, box.height);
  context.fillStyle = tones[1];
  context.fill("evenodd");
  context.restore();
}

/** The canvas's own SVG reader lacks the filters that shade the stickers. */
async function loadSticker(name: string, size: number): Promise<Image> {
  const file = packagePath("assets", "stickers", `${name}.svg`);
  const density = (SVG_DPI * size) / STICKER_FILE_PIXELS;
  return loadImage(await sharp(file, { density }).png().toBuffer());
}

/** Draws a sticker centred on a point, outlined in white. */
export async function drawSticker(context: SKRSContext2D, name: string, x: number, y: number, size: number) {
  const sticker = await loadSticker(name, size);
  const silhouette = createCanvas(size, size).getContext("2d");
  silhouette.drawImage(sticker, 0, 0, size, size);
  silhouette.globalCompositeOperation = "source-in";
  silhouette.fillStyle = COLOURS.white;
  silhouette.fillRect(0, 0, size, size);

  const [left, top, outline] = [x - size / 2, y - size / 2, 2 + size / 60];
  for (let angle = 0; angle < FULL_TURN; angle += FULL_TURN / 16) {
    context.drawImage(silhouette.canvas, left + outline * Math.cos(angle), top + outline * Math.sin(angle));
  }
  context.drawImage(sticker, left, top, size, size);
}

/** Crops a picture to fill the box. */
export async function drawPoster(context: SKRSContext2D, poster: Buffer, { x, y, width, height }: Box) {
  const cropped = await sharp(poster).resize(width, height).png({ compressionLevel: 0 }).toBuffer();
  context.drawImage(await loadImage(cropped), x, y);
}
