// The display face for pictures that the server draws. Importing this loads the canvas, so do it lazily.
import { createRequire } from "node:module";
import { GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";

const SUBSETS = ["latin", "latin-ext", "vietnamese"];

const families = SUBSETS.map((subset) => {
  const file = `@fontsource-variable/archivo/files/archivo-${subset}-wdth-italic.woff2`;
  const family = `Archivo ${subset}`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family);
  return `"${family}"`;
});

/** Makes `context` write in Archivo italic, weight 850, width 72%, as the pages' titles are. */
export function setDisplayFont(context: SKRSContext2D, pixels: number): void {
  context.font = `italic ${pixels}px ${families.join(", ")}, sans-serif`;
  context.fontVariationSettings = '"wght" 850, "wdth" 72';
}
