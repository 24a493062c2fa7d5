// The picture that a shared link shows: the battle page's hero, at the size that link previews use.

import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { entrantHandle } from "../../../contract/accounts.ts";
import { SIDES, type Side } from "../../../contract/battles.ts";
import { directionOfText } from "../../../contract/text.ts";
import { t, word } from "../../../contract/words.ts";
import type { Platform } from "../../platform/platform.ts";
import { readPoster } from "../media/index.ts";
import { drawBrand } from "./draw-brand.ts";
import { breakInTwo, truncate, widthOf, writable, write } from "./lettering.ts";
import type { Scene } from "./scene.ts";
import {
  type Box,
  COLOURS,
  drawBackdrop,
  drawPoster,
  drawSticker,
  fillSlanted,
  LEAN,
  sideLooks,
  traceSlanted,
} from "./shapes.ts";

const WIDTH = 1200;
const HEIGHT = 630;
const MIDDLE = WIDTH / 2;
const MARGIN = 28;
const JPEG_QUALITY = 86;

const STAGE: Box = { x: 204, y: MARGIN, width: 792, height: 470 };
const STAGE_BOTTOM = STAGE.y + STAGE.height;
const STAGE_MIDDLE = STAGE.y + STAGE.height / 2;
const SLASH_WIDTH = 8;
/** Each half reaches past the middle, to fill the corner that the slash leaves it. */
const HALF_WIDTH = Math.ceil(STAGE.width / 2 + (LEAN * STAGE.height) / 2);

/** The x that lies this far from the middle, on a side. */
const outward = (side: Side, distance: number) => MIDDLE + (side === "left" ? -distance : distance);

/** The box that lies between two distances from the middle, on a side. */
function between(side: Side, near: number, far: number, { y, height }: Pick<Box, "y" | "height">): Box {
  return { x: Math.min(outward(side, near), outward(side, far)), y, width: far - near, height };
}

const halfOf = (side: Side) => between(side, STAGE.width / 2 - HALF_WIDTH, STAGE.width / 2, STAGE);

async function drawArenaLook(context: SKRSContext2D, scene: Scene, side: Side) {
  const look = scene.arena.look;
  // The left is darker, or two halves with no poster would read as one.
  const tones: [string, string] = side === "left" ? [look.shade, `${look.tones[0]}66`] : look.tones;
  drawBackdrop(context, { pattern: look.pattern, tones }, halfOf(side));
  await drawSticker(context, look.sticker, outward(side, 215), STAGE_MIDDLE - 16, 230);
  await drawSticker(context, scene[side] ? "locked" : look.accents[0], outward(side, 330), STAGE.y + 70, 76);
}

function drawHandle(context: SKRSContext2D, scene: Scene, side: Side): void {
  const corner = scene[side];
  const { colour, onColour } = sideLooks(scene.brand)[side];
  const [edge, padding, pixels, height] = [STAGE.width / 2, 22, 32, 58];
  const crewName = corner?.crewName ? writable(context, corner.crewName) : null;
  const text = truncate(context, corner ? entrantHandle(corner, crewName) : t("OPEN SPOT"), pixels, 290);
  const width = widthOf(context, text, pixels) + 2 * padding;
  const tab = between(side, edge - width, edge + padding, { y: STAGE_BOTTOM - height, height });
  fillSlanted(context, colour, tab);
  context.fillRect(STAGE.x, STAGE_BOTTOM - 6, STAGE.width, 6);
  write(context, text, outward(side, edge - width / 2), tab.y + height / 2 - 2, { pixels, colour: onColour });
}

async function drawHalf(context: SKRSContext2D, platform: Platform, scene: Scene, side: Side) {
  const corner = scene[side];
  context.save();
  context.beginPath();
  context.roundRect(STAGE.x, STAGE.y, STAGE.width, STAGE.height, 24);
  context.clip();
  traceSlanted(context, between(side, SLASH_WIDTH / 2, MIDDLE, STAGE));
  context.clip();
  if (corner?.poster)
    await drawPoster(context, await readPoster(platform, corner.poster.mediaId), halfOf(side));
  else if (scene.arena.imageId)
    await drawPoster(context, await readPoster(platform, scene.arena.imageId), STAGE);
  else await drawArenaLook(context, scene, side);
  drawHandle(context, scene, side);
  context.restore();
}

async function drawFlank(context: SKRSContext2D, scene: Scene, side: Side) {
  const corner = scene[side];
  const { name, sticker, onInk } = sideLooks(scene.brand)[side];
  const x = outward(side, (STAGE.width / 2 + MIDDLE) / 2);
  await drawSticker(
    context,
    corner?.hasWon ? "crown" : sticker,
    x,
    STAGE_MIDDLE - 30,
    corner?.hasWon ? 112 : 84,
  );
  write(context, corner?.hasWon ? t("WINNER") : word(name), x, STAGE_MIDDLE + 52, {
    pixels: 44,
    colour: onInk,
  });
}

function drawBadge(context: SKRSContext2D): void {
  const centred = (width: number, height: number) => ({
    x: MIDDLE - width / 2,
    y: STAGE_MIDDLE - height / 2,
    width,
    height,
  });
  fillSlanted(context, COLOURS.ink, centred(120, 104), 26);
  fillSlanted(context, COLOURS.white, centred(104, 88), 19);
  write(context, t("VS"), MIDDLE - 3, STAGE_MIDDLE, { pixels: 62, colour: COLOURS.ink });
}

async function drawMasthead(context: SKRSContext2D, platform: Platform, { arena, brand }: Scene) {
  const y = MARGIN + 18;
  await drawBrand(context, platform, brand, {
    x: MARGIN,
    y,
    pixels: 32,
    room: STAGE.x - MARGIN - 12,
    depth: 92,
  });
  const style = { pixels: 24, colour: COLOURS.muted, align: "right" } as const;
  const name = (writable(context, arena.name) ?? "").toUpperCase();
  const room = STAGE.x - MARGIN - 8;
  const lines = widthOf(context, name, style.pixels) <= room ? [name] : breakInTwo(name);
  const pixels = lines.length > 1 ? 20 : style.pixels;
  for (const [index, line] of lines.entries())
    write(context, truncate(context, line, pixels, room), WIDTH - MARGIN, y + index * pixels, {
      ...style,
      pixels,
      direction: directionOfText(name),
    });
}

function drawTitle(context: SKRSContext2D, { title, arena }: Scene): void {
  const text = (writable(context, title) ?? t("{arena} battle", { arena: arena.name })).toUpperCase();
  const room = WIDTH - 2 * MARGIN;
  const sizeOnOneLine = [84, 72, 60].find((size) => widthOf(context, text, size) <= room);
  const lines = sizeOnOneLine ? [text] : breakInTwo(text);
  const pixels = sizeOnOneLine ?? 48;
  for (const [index, line] of lines.entries()) {
    const y = (STAGE_BOTTOM + HEIGHT) / 2 + (index - (lines.length - 1) / 2) * pixels;
    const style = { pixels, colour: COLOURS.white, direction: directionOfText(text) } as const;
    write(context, truncate(context, line, pixels, room), MIDDLE, y, style);
  }
}

export async function drawPicture(platform: Platform, scene: Scene): Promise<Buffer> {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext("2d");
  context.fillStyle = COLOURS.ink;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  for (const side of SIDES) {
    await drawHalf(context, platform, scene, side);
    await drawFlank(context, scene, side);
  }
  drawBadge(context);
  await drawMasthead(context, platform, scene);
  drawTitle(context, scene);
  return canvas.encode("jpeg", JPEG_QUALITY);
}
