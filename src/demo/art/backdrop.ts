import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Backdrop } from "../../contract/arena-looks.ts";

const RAYS = 18;
const RING_WIDTH = 44;
const CHECK_SIZE = 77;

/** Draws round the origin, out to `reach`. As `phase` goes from 0 to 1, it moves on by one repeat. */
type Pattern = (context: SKRSContext2D, reach: number, phase: number) => void;

const PATTERNS: Record<Backdrop["pattern"], Pattern> = {
  rays(context, reach, phase) {
    const step = (2 * Math.PI) / RAYS;
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = (ray + phase) * step;
      context.beginPath();
      context.moveTo(0, 0);
      context.arc(0, 0, reach, angle, angle + step / 2);
      context.fill();
    }
  },
  rings(context, reach, phase) {
    for (let outer = phase * 2 * RING_WIDTH; outer < reach + RING_WIDTH; outer += 2 * RING_WIDTH) {
      context.beginPath();
      context.arc(0, 0, outer, 0, 2 * Math.PI);
      context.arc(0, 0, Math.max(0, outer - RING_WIDTH), 0, 2 * Math.PI);
      context.fill("evenodd");
    }
  },
  checks(context, reach, phase) {
    const count = Math.ceil(reach / CHECK_SIZE) + 1;
    for (let row = -count; row < count; row++) {
      for (let column = -count + Math.abs(row % 2); column < count; column += 2) {
        context.fillRect((column + phase) * CHECK_SIZE, (row + phase) * CHECK_SIZE, CHECK_SIZE, CHECK_SIZE);
      }
    }
  },
};

export function drawBackdrop(
  context: SKRSContext2D,
  { pattern, tones }: Backdrop,
  centre: { x: number; y: number },
  phase: number,
): void {
  const { width, height } = context.canvas;
  const reach = Math.hypot(Math.max(centre.x, width - centre.x), Math.max(centre.y, height - centre.y));
  context.fillStyle = tones[0];
  context.fillRect(0, 0, width, height);
  context.save();
  context.translate(centre.x, centre.y);
  context.fillStyle = tones[1];
  PATTERNS[pattern](context, reach, phase);
  context.restore();
}
