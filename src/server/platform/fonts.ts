// The faces for pictures that the server draws. Importing this loads the canvas, so do it lazily.
// A character that they lack comes from the machine's own fonts.
import { createRequire } from "node:module";
import { GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";

/** No font has this character, so it draws as the box that stands for a missing one. */
const NO_SUCH_CHARACTER = String.fromCodePoint(0x10fffd);

/** Returns the families to name in `font`. */
function addFace(face: string, subsets: string[], fileOf: (subset: string) => string): string {
  const families = subsets.map((subset) => {
    GlobalFonts.registerFromPath(fileOf(subset), `${face} ${subset}`);
    return `"${face} ${subset}"`;
  });
  return [...families, "sans-serif"].join(", ");
}

const require = createRequire(import.meta.url);
const DISPLAY_FAMILIES = addFace("Archivo", ["latin", "latin-ext", "vietnamese"], (subset) =>
  require.resolve(`@fontsource-variable/archivo/files/archivo-${subset}-wdth-italic.woff2`),
);
export const TEXT_FAMILIES = addFace("Figtree", ["latin", "latin-ext"], (subset) =>
  require.resolve(`@fontsource-variable/figtree/files/figtree-${subset}-wght-normal.woff2`),
);

/** Makes `context` write in Archivo italic, weight 850, width 72%, as the pages' titles are. */
export function setDisplayFont(context: SKRSContext2D, pixels: number, style = "italic"): void {
  context.font = `${style} ${pixels}px ${DISPLAY_FAMILIES}`;
  context.fontVariationSettings = '"wght" 850, "wdth" 72';
}

/** Whether any font has a character. Many servers have none for Chinese or emoji. */
export function canWrite(context: SKRSContext2D, [base = ""]: string): boolean {
  const shapeOf = (text: string) => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = context.measureText(text);
    return [width, actualBoundingBoxAscent, actualBoundingBoxRight].join();
  };
  return shapeOf(base) !== shapeOf(NO_SUCH_CHARACTER);
}
