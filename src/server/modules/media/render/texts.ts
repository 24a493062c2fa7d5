// Users' texts become pictures here, so ffmpeg never sees them. Importing this loads the canvas, so do it lazily.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import type { Size } from "../../../../contract/edits.ts";
import { drawText, setText, TEXT_WEIGHT } from "../../../../contract/lettering.ts";
import { charactersOf } from "../../../../contract/text.ts";
import { canWrite, TEXT_FAMILIES } from "../../../platform/fonts.ts";
import type { Overlay } from "../convert/composition.ts";
import type { Edit } from "./edit.ts";

function createPen({ width, height }: Size) {
  const pen = createCanvas(width, height).getContext("2d");
  pen.fontVariationSettings = `"wght" ${TEXT_WEIGHT}`;
  return pen;
}

/** The first character that no font on this machine has. */
export function findUnwritable(text: string): string | undefined {
  const pen = createPen({ width: 1, height: 1 });
  pen.font = `100px ${TEXT_FAMILIES}`;
  return [...new Set(charactersOf(text))].find((character) => character.trim() && !canWrite(pen, character));
}

export async function drawTexts(texts: Edit["texts"], frame: Size, folder: string): Promise<Overlay[]> {
  const ruler = createPen({ width: 1, height: 1 });
  const overlays = [];
  for (const [at, { start, end, ...text }] of texts.entries()) {
    const set = setText(ruler, text, frame, TEXT_FAMILIES);
    const pen = createPen(set.box);
    drawText(pen, set);
    const image = join(folder, `text-${at}.png`);
    await writeFile(image, await pen.canvas.encode("png"));
    overlays.push({ image, box: set.box, start, end });
  }
  return overlays;
}
