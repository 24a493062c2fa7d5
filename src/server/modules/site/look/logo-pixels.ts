// All that is done with a logo's pixels. Loaded only when needed, because sharp is slow to load.
import { formatHex, wcagContrast } from "culori";
import sharp from "sharp";
import type { Look } from "../../../../contract/api/site-look.ts";
import { GROUNDS, markSvg } from "../../../../contract/look.ts";

const SAMPLE_SIDE = 48;
/** A part with less contrast than this is lost on a ground. */
const FAINT = 2;
const MOST_LOST_SHARE = 0.3;
/** Home screens may cut an icon to a circle of this share of its side. */
const SAFE_CIRCLE = 0.8;
/** A browser's tab cuts nothing. */
const LARGEST_TAB_ICON = 64;

/** A see-through logo that would be lost in one theme gets the other's ground. A solid one gives its corner's colour. */
export async function examineLogo(file: Buffer): Promise<{ isMoving: boolean; backing: string | null }> {
  const { pages = 1 } = await sharp(file).metadata();
  const pixels = await sharp(file)
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: "fill" })
    .ensureAlpha()
    .raw()
    .toBuffer();
  const solid: string[] = [];
  for (let at = 0; at < pixels.length; at += 4) {
    const [r = 0, g = 0, b = 0, alpha = 0] = Array.from(pixels.subarray(at, at + 4), (level) => level / 255);
    if (alpha > 0.5) solid.push(formatHex({ mode: "rgb", r, g, b }));
  }
  const isMoving = pages > 1;
  if (solid.length === SAMPLE_SIDE ** 2) return { isMoving, backing: solid[0] ?? null };

  const lostOn = (ground: string) => solid.filter((colour) => wcagContrast(colour, ground) < FAINT).length;
  const [onLight, onDark] = [lostOn(GROUNDS.light.back), lostOn(GROUNDS.dark.back)];
  if (Math.max(onLight, onDark) <= solid.length * MOST_LOST_SHARE) return { isMoving, backing: null };
  return { isMoving, backing: onDark > onLight ? GROUNDS.light.back : GROUNDS.stage.back };
}

/** A square PNG of the logo, or with no `file` of the stock one. */
export async function drawIcon({ logo, shades }: Look, file: Buffer | null, size: number): Promise<Buffer> {
  const { width, height } = (file && logo) ?? { width: 4, height: 3 };
  const share =
    size > LARGEST_TAB_ICON ? (SAFE_CIRCLE * Math.max(width, height)) / Math.hypot(width, height) : 0.94;
  const side = Math.floor(size * share);
  const input = await sharp(file ?? Buffer.from(markSvg(shades)))
    .resize(side, side, { fit: "inside" })
    .png()
    .toBuffer();
  const background = (file && logo?.backing) ?? GROUNDS.stage.back;
  return sharp({ create: { width: size, height: size, channels: 3, background } })
    .composite([{ input }])
    .png()
    .toBuffer();
}
