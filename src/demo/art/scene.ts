// Cards crop a clip, so all that matters stays within the central 4:5 and clear of the sides.
import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import type { Backdrop } from "../../contract/arena-looks.ts";
import { drawBackdrop } from "./backdrop.ts";
import { BEATS_PER_BAR, CLIP_SIZE, PHOTO_SIZE, type Scene } from "./clip-script.ts";
import { cutSticker, cutTitle } from "./cut-outs.ts";

const TITLE = { x: 270, y: 238, degrees: -4 };
const SUBJECT = { x: 270, y: 525, size: 356 };
const ACCENT_SPOTS = [
  { x: 448, y: 372, size: 84, degrees: 12 },
  { x: 92, y: 400, size: 80, degrees: -14 },
  { x: 436, y: 706, size: 76, degrees: -8 },
  { x: 104, y: 700, size: 76, degrees: 10 },
  { x: 462, y: 560, size: 72, degrees: 8 },
  { x: 78, y: 570, size: 72, degrees: -10 },
];
export const COVER_SIZE = { width: 400, height: 400 };
const COVER_STICKER_SIZE = 260;
const POSTER_QUALITY = 86;

interface Pose {
  x?: number;
  y?: number;
  degrees?: number;
  scale?: number;
  /** Above 0 it is wider and shorter, as on landing. */
  squash?: number;
}

const wave = (turns: number) => Math.sin(2 * Math.PI * turns);
/** 0 on the beat and 1 halfway to the next. */
const hop = (beats: number) => Math.abs(wave(beats / 2));

/** Each repeats within a bar, so that the loop has no seam. */
const MOVES: Record<Scene["move"], (beats: number) => Pose> = {
  dance: (beats) => ({
    x: 16 * wave(beats / 4),
    y: -18 * hop(beats),
    degrees: 7 * wave(beats / 2),
    squash: 0.03 * (1 - 2 * hop(beats)),
  }),
  bounce: (beats) => ({
    y: 8 - 32 * hop(beats / 2),
    degrees: 4 + 6 * wave(beats / 4),
    squash: 0.05 * (1 - hop(beats / 2)) ** 4,
  }),
  float: (beats) => ({
    x: 10 * wave(beats / 4),
    y: 12 * wave(beats / 2),
    degrees: 5 * wave(beats / 4 - 0.2),
  }),
  rock: (beats) => ({ degrees: 9 * wave(beats / 4 - 0.05), scale: 1.02 - 0.05 * hop(beats) }),
};

function place(context: SKRSContext2D, cutOut: Canvas, at: { x: number; y: number }, pose: Pose): void {
  const { x = 0, y = 0, degrees = 0, scale = 1, squash = 0 } = pose;
  context.save();
  context.translate(at.x + x, at.y + y);
  context.rotate((degrees * Math.PI) / 180);
  context.scale(scale + squash, scale - squash);
  context.drawImage(cutOut, -cutOut.width / 2, -cutOut.height / 2);
  context.restore();
}

/** The spots for accents, starting with those that the subject leaves clear. */
function clearestSpots(subject: Canvas) {
  const context = subject.getContext("2d");
  const coverOf = ({ x, y, size }: (typeof ACCENT_SPOTS)[number]) => {
    const left = Math.round(x - SUBJECT.x + (subject.width - size) / 2);
    const top = Math.round(y - SUBJECT.y + (subject.height - size) / 2);
    const { data } = context.getImageData(left, top, size, size);
    const covered = data.filter((value, index) => index % 4 === 3 && value > 0).length;
    // In tenths, so that a spot that is barely touched keeps its place in the order.
    return Math.floor((10 * covered) / size ** 2);
  };
  return ACCENT_SPOTS.map((spot) => ({ ...spot, cover: coverOf(spot) })).sort((a, b) => a.cover - b.cover);
}

/** Returns a function that paints the scene at a `phase` of its loop, from 0 to 1, always on one canvas. */
export async function prepareScene(scene: Scene): Promise<(phase: number) => Canvas> {
  const subject = await cutSticker(scene.sticker, SUBJECT.size);
  const cuttingAccents = clearestSpots(subject).flatMap((spot, index) => {
    const name = scene.accents[index];
    return name ? [cutSticker(name, spot.size).then((cutOut) => ({ spot, cutOut }))] : [];
  });
  const accents = await Promise.all(cuttingAccents);
  const title = cutTitle(scene.title);
  const canvas = createCanvas(CLIP_SIZE.width, CLIP_SIZE.height);
  const context = canvas.getContext("2d");

  return (phase) => {
    const beats = phase * BEATS_PER_BAR;
    drawBackdrop(context, scene, SUBJECT, phase);
    accents.forEach(({ spot, cutOut }, index) => {
      const turns = phase + index / accents.length;
      place(context, cutOut, spot, { y: 9 * wave(turns), degrees: spot.degrees + 10 * wave(turns + 0.25) });
    });
    place(context, subject, SUBJECT, MOVES[scene.move](beats));
    place(context, title, TITLE, { degrees: TITLE.degrees, scale: 1 - 0.02 * hop(beats / 2) });
    return canvas;
  };
}

/** A JPEG of the first frame, so that nothing jumps when the clip starts to play. */
export async function drawPoster(scene: Scene): Promise<Buffer> {
  const paint = await prepareScene(scene);
  return paint(0).encode("jpeg", POSTER_QUALITY);
}

export async function drawPhoto(scene: Scene): Promise<Buffer> {
  const paint = await prepareScene(scene);
  const photo = createCanvas(PHOTO_SIZE.width, PHOTO_SIZE.height);
  photo.getContext("2d").drawImage(paint(0), 0, Math.round((PHOTO_SIZE.height - CLIP_SIZE.height) / 2));
  return photo.encode("jpeg", POSTER_QUALITY);
}

/** A track's cover: one sticker on its backdrop. */
export async function drawCover(look: Backdrop & Pick<Scene, "sticker">): Promise<Buffer> {
  const cover = createCanvas(COVER_SIZE.width, COVER_SIZE.height);
  const context = cover.getContext("2d");
  const centre = { x: cover.width / 2, y: cover.height / 2 };
  drawBackdrop(context, look, centre, 0);
  place(context, await cutSticker(look.sticker, COVER_STICKER_SIZE), centre, {});
  return cover.encode("jpeg", POSTER_QUALITY);
}
