// The parts of a scene that are drawn once and then only moved.
import { type Canvas, createCanvas, ImageData } from "@napi-rs/canvas";
import sharp from "sharp";
import { setDisplayFont } from "../../server/platform/fonts.ts";
import { packagePath } from "../../server/platform/package.ts";

const SHADOW = "rgba(14, 13, 20, 0.3)";
const OUTLINE_STAMPS = 16;
const TITLE = { width: 410, height: 170, maxPixels: 76, lineHeight: 0.92, shadowDrop: 5 };

async function rasterise(name: string, size: number): Promise<Canvas> {
  const pixels = await sharp(packagePath("assets", "stickers", `${name}.svg`))
    .resize(size, size)
    .ensureAlpha()
    .raw()
    .toBuffer();
  const canvas = createCanvas(size, size);
  canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(pixels), size, size), 0, 0);
  return canvas;
}

/** The picture's shape in white, grown by `border` and set `margin` in from the edges. */
function outlineOf(picture: Canvas, border: number, margin: number): Canvas {
  const canvas = createCanvas(picture.width + 2 * margin, picture.height + 2 * margin);
  const context = canvas.getContext("2d");
  for (let stamp = 0; stamp < OUTLINE_STAMPS; stamp++) {
    const angle = (2 * Math.PI * stamp) / OUTLINE_STAMPS;
    const offset = (share: number) => Math.round(margin + border * share);
    context.drawImage(picture, offset(Math.cos(angle)), offset(Math.sin(angle)));
  }
  context.globalCompositeOperation = "source-in";
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A file of assets/stickers, with a white outline and a shadow. */
export async function cutSticker(name: string, size: number): Promise<Canvas> {
  const picture = await rasterise(name, size);
  const border = Math.max(2, Math.round(size / 52));
  const margin = 3 * border;
  const outline = outlineOf(picture, border, margin);

  const canvas = createCanvas(outline.width, outline.height);
  const context = canvas.getContext("2d");
  context.drawImage(outline, 0, 1.5 * border);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = SHADOW;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.globalCompositeOperation = "source-over";
  context.drawImage(outline, 0, 0);
  context.drawImage(picture, margin, margin);
  return canvas;
}

/** White capitals, as large as fit. */
export function cutTitle(title: string[]): Canvas {
  const lines = title.map((line) => line.toUpperCase());
  const canvas = createCanvas(TITLE.width + TITLE.maxPixels / 2, TITLE.height);
  const context = canvas.getContext("2d");
  context.wordSpacing = "6px";
  setDisplayFont(context, TITLE.maxPixels);
  const widest = Math.max(...lines.map((line) => context.measureText(line).width));
  const pixels = Math.floor(TITLE.maxPixels * Math.min(1, TITLE.width / widest));
  setDisplayFont(context, pixels);
  context.textAlign = "center";
  context.textBaseline = "middle";

  lines.forEach((line, index) => {
    const y = canvas.height / 2 + (index - (lines.length - 1) / 2) * pixels * TITLE.lineHeight;
    context.fillStyle = SHADOW;
    context.fillText(line, canvas.width / 2, y + TITLE.shadowDrop);
    context.fillStyle = "white";
    context.fillText(line, canvas.width / 2, y);
  });
  return canvas;
}
