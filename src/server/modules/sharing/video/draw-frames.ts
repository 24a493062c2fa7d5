// The pictures in a battle's video: its two cards, and what lies over each clip.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { SKRSContext2D } from "@napi-rs/canvas";
import { t } from "../../../../contract/words.ts";
import type { Platform } from "../../../platform/platform.ts";
import { readPoster } from "../../media/index.ts";
import { write } from "../lettering.ts";
import { COLOURS, drawPoster, drawSticker, fillSlanted, LEAN, sideLooks } from "../shapes.ts";
import type { Billing } from "../upright/card.ts";
import { paintCard } from "../upright/draw-card.ts";
import {
  drawArena,
  drawMasthead,
  drawTab,
  drawTitle,
  HEIGHT,
  MARGIN,
  MASTHEAD_Y,
  ROOM,
  shade,
  shownName,
  shownTitle,
  uprightCanvas,
  WHOLE,
  WIDTH,
  writeFitted,
} from "../upright/parts.ts";
import { FRAME, type Rival, type Storyboard, type Turn } from "./storyboard.ts";

const MIDDLE = HEIGHT / 2;
/** How far the slash is from the middle at either edge. */
const RISE = Math.ceil((LEAN * WIDTH) / 2);
const SLASH = 14;
/** Narrower bars than this are left to the clip. */
const LEAST_BAR = 20;
const PLAIN = { colour: COLOURS.white, onColour: COLOURS.ink };

async function drawHalf(context: SKRSContext2D, platform: Platform, billing: Billing, rival: Rival) {
  const isTop = rival.side === "left";
  const [edge, away] = isTop ? [0, -SLASH / 2] : [HEIGHT, SLASH / 2];
  const box = { x: 0, y: isTop ? 0 : MIDDLE - RISE, width: WIDTH, height: MIDDLE + RISE };
  context.save();
  context.beginPath();
  context.moveTo(0, edge);
  context.lineTo(0, MIDDLE + RISE + away);
  context.lineTo(WIDTH, MIDDLE - RISE + away);
  context.lineTo(WIDTH, edge);
  context.clip();
  const mediaId = rival.poster?.mediaId ?? billing.arena.imageId;
  if (mediaId) await drawPoster(context, await readPoster(platform, mediaId), box);
  else {
    drawArena(context, billing, box, isTop);
    await drawSticker(context, billing.arena.look.sticker, WIDTH / 2, isTop ? 510 : 1400, 340);
  }
  context.restore();
}

async function paintOpening(context: SKRSContext2D, platform: Platform, { rivals, closing }: Storyboard) {
  context.fillStyle = COLOURS.white;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  for (const rival of rivals) await drawHalf(context, platform, closing, rival);
  shade(context, 420, 60, 0.6);
  shade(context, 1420, 1720, 0.85);
  await drawMasthead(context, platform, closing);
  for (const rival of rivals) {
    const place =
      rival.side === "left"
        ? { x: MARGIN, y: MIDDLE - 185 }
        : { x: WIDTH - MARGIN, y: MIDDLE + 185, fromRight: true };
    drawTab(context, shownName(context, rival), sideLooks(closing.brand)[rival.side], {
      ...place,
      pixels: 100,
      room: ROOM,
    });
  }
  const centred = (width: number, height: number) => ({
    x: (WIDTH - width) / 2,
    y: MIDDLE - height / 2,
    width,
    height,
  });
  fillSlanted(context, COLOURS.ink, centred(250, 210), 50);
  fillSlanted(context, COLOURS.white, centred(220, 180), 38);
  write(context, t("VS"), WIDTH / 2 - 6, MIDDLE, { pixels: 132, colour: COLOURS.ink });
  drawTitle(context, closing, 1650, 104);
}

/** A clip of another shape is shown whole, and the arena's pattern fills the rest. */
function fillBars(context: SKRSContext2D, billing: Billing, { shape }: Turn): void {
  const [width, height] = [Math.min(WIDTH, HEIGHT * shape), Math.min(HEIGHT, WIDTH / shape)];
  const [x, y] = [(WIDTH - width) / 2, (HEIGHT - height) / 2];
  if (Math.max(x, y) < LEAST_BAR) return;
  drawArena(context, billing, WHOLE, true);
  context.clearRect(x, y, width, height);
}

async function paintOverlay(context: SKRSContext2D, platform: Platform, billing: Billing, turn: Turn) {
  fillBars(context, billing, turn);
  shade(context, 460, 100, 0.5);
  await drawMasthead(context, platform, billing);
  writeFitted(context, shownTitle(context, billing), { y: MASTHEAD_Y + 66, pixels: 44 });
  const tab = { x: MARGIN, room: 760 };
  if (turn.round)
    drawTab(context, t("Round {round}", { round: turn.round }).toUpperCase(), PLAIN, {
      ...tab,
      y: 1440,
      pixels: 44,
    });
  drawTab(context, shownName(context, turn), sideLooks(billing.brand)[turn.side], {
    ...tab,
    y: 1524,
    pixels: 80,
  });
}

/** Writes them into `folder`, and returns their paths. */
export async function drawFrames(platform: Platform, storyboard: Storyboard, folder: string) {
  async function draw(name: string, paint: (context: SKRSContext2D) => Promise<void>) {
    const [context, path] = [uprightCanvas(FRAME.width), join(folder, `${name}.png`)];
    await paint(context);
    await writeFile(path, await context.canvas.encode("png"));
    return path;
  }
  const turns = [];
  for (const [index, turn] of storyboard.turns.entries()) {
    const overlay = await draw(`turn-${index}`, (context) =>
      paintOverlay(context, platform, storyboard.closing, turn),
    );
    turns.push({ ...turn, overlay });
  }
  return {
    opening: await draw("opening", (context) => paintOpening(context, platform, storyboard)),
    turns,
    closing: await draw("closing", (context) => paintCard(context, platform, storyboard.closing)),
  };
}
