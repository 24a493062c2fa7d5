import type { SKRSContext2D } from "@napi-rs/canvas";
import { encode } from "uqr";
import { t } from "../../../../contract/words.ts";
import type { Platform } from "../../../platform/platform.ts";
import { readPoster } from "../../media/index.ts";
import { type Box, COLOURS, drawPoster, drawSticker, sideLooks } from "../shapes.ts";
import type { Card } from "./card.ts";
import {
  drawArena,
  drawMasthead,
  drawTab,
  drawTitle,
  MARGIN,
  ROOM,
  shade,
  shownName,
  uprightCanvas,
  WHOLE,
  WIDTH,
  writeFitted,
} from "./parts.ts";

const ART: Box = { x: 0, y: 0, width: WIDTH, height: 1320 };
const HEADLINE_Y = 1010;
const CODE = { x: MARGIN, y: 1420, side: 300 };
const FACTS_X = CODE.x + CODE.side + 40;
/** In characters. A score is this short, and is written larger than a sentence. */
const SHORT_FACT = 15;
/** In modules. Scanners need this much white around a code. */
const QUIET_ZONE = 3;
const TILT = (-4 * Math.PI) / 180;
const JPEG_QUALITY = 90;

async function drawArt(context: SKRSContext2D, platform: Platform, card: Card): Promise<void> {
  context.fillStyle = COLOURS.ink;
  context.fillRect(WHOLE.x, WHOLE.y, WHOLE.width, WHOLE.height);
  const mediaId = card.poster?.mediaId ?? card.arena.imageId;
  if (mediaId) await drawPoster(context, await readPoster(platform, mediaId), ART);
  else {
    const { sticker, accents } = card.arena.look;
    drawArena(context, card, ART);
    await drawSticker(context, sticker, WIDTH / 2, 610, 540);
    await drawSticker(context, accents[0], 170, 450, 170);
    await drawSticker(context, accents[1], 920, card.sticker ? 450 : 700, 170);
  }
  shade(context, 420, 60, 0.6);
  shade(context, 840, ART.height - 60, 1);
}

async function drawHeadline(context: SKRSContext2D, { headline, side, sticker, brand }: Card): Promise<void> {
  context.save();
  context.translate(MARGIN, HEADLINE_Y);
  context.rotate(TILT);
  drawTab(context, headline.toUpperCase(), sideLooks(brand)[side], {
    x: 0,
    y: 0,
    pixels: 180,
    room: sticker ? 720 : ROOM,
  });
  context.rotate(-5 * TILT);
  if (sticker) await drawSticker(context, sticker, 760, -360, 300);
  context.restore();
}

function drawCode(context: SKRSContext2D, link: string): void {
  const { data, size } = encode(link, { border: QUIET_ZONE, ecc: "M" });
  context.fillStyle = COLOURS.white;
  context.beginPath();
  context.roundRect(CODE.x, CODE.y, CODE.side, CODE.side, 20);
  context.fill();
  // One path, or the seams between modules would show.
  const step = CODE.side / size;
  context.beginPath();
  for (const [row, modules] of data.entries()) {
    for (const [column, isDark] of modules.entries())
      if (isDark) context.rect(CODE.x + column * step, CODE.y + row * step, step, step);
  }
  context.fillStyle = COLOURS.ink;
  context.fill();
}

function drawFacts(context: SKRSContext2D, { facts, note, link, side, brand }: Card): void {
  const x = FACTS_X;
  const largest = facts.every(({ value }) => value.length <= SHORT_FACT) ? 124 : 76;
  const pixels = facts.length > 1 ? 50 : largest;
  let y = CODE.y + 14;
  for (const { label, value } of facts) {
    writeFitted(context, label.toUpperCase(), {
      x,
      y,
      pixels: facts.length > 1 ? 30 : 40,
      colour: COLOURS.muted,
    });
    y += 20 + pixels * 0.55;
    writeFitted(context, value.toUpperCase(), { x, y, pixels });
    y += 22 + pixels * 0.55;
  }
  writeFitted(context, note, { x, y, pixels: 30, colour: COLOURS.muted });
  const address = link.replace(/^https?:\/\//, "");
  writeFitted(context, address, {
    x,
    y: CODE.y + CODE.side - 22,
    pixels: 54,
    colour: sideLooks(brand)[side].onInk,
  });
}

export async function paintCard(context: SKRSContext2D, platform: Platform, card: Card): Promise<void> {
  await drawArt(context, platform, card);
  await drawMasthead(context, platform, card);
  await drawHeadline(context, card);
  const [first = "", second] = card.names.map((name) => shownName(context, name));
  writeFitted(context, second ? t("{first} vs {second}", { first, second }) : first, {
    y: 1190,
    pixels: 116,
  });
  writeFitted(context, card.byline, { y: 1272, pixels: 42, colour: sideLooks(card.brand)[card.side].onInk });
  drawTitle(context, card, 1348, 58);
  drawCode(context, card.link);
  drawFacts(context, card);
}

export async function drawCard(platform: Platform, card: Card): Promise<Buffer> {
  const context = uprightCanvas();
  await paintCard(context, platform, card);
  return context.canvas.encode("jpeg", JPEG_QUALITY);
}
