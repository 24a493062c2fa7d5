import { readFile } from "node:fs/promises";
import { createAvatar } from "@dicebear/core";
import * as openPeeps from "@dicebear/open-peeps";
import { packagePath } from "../../server/platform/package.ts";

const SKINS = { light: "ffdbb4", tan: "edb98a", brown: "d08b5b", deep: "ae5d29" };
const PASTELS = {
  lime: "d9f5a8",
  pink: "ffd6e4",
  sun: "ffe7a3",
  sky: "cde7ff",
  mint: "c5f2d9",
  lilac: "e0d7ff",
};

interface Peep {
  head: NonNullable<openPeeps.Options["head"]>[number];
  skin: keyof typeof SKINS;
}

export type Portrait = { pastel: keyof typeof PASTELS } & (Peep | { sticker: string });

async function drawSticker(name: string, background: string): Promise<string> {
  const sticker = await readFile(packagePath("assets", "stickers", `${name}.svg`), "utf8");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <circle cx="50" cy="50" r="50" fill="#${background}"/>
    ${sticker.replace("<svg ", '<svg x="16" y="14" width="68" height="68" ')}
  </svg>`;
}

/** An SVG of a smiling face, or a sticker, on a pastel circle. */
export async function drawAvatar(portrait: Portrait): Promise<string> {
  const background = PASTELS[portrait.pastel];
  if ("sticker" in portrait) return drawSticker(portrait.sticker, background);
  return createAvatar(openPeeps, {
    seed: portrait.head,
    head: [portrait.head],
    face: ["smile"],
    skinColor: [SKINS[portrait.skin]],
    headContrastColor: ["2c1b18", "724133", "a55728"],
    backgroundColor: [background],
    radius: 50,
    accessoriesProbability: 0,
    facialHairProbability: 0,
    maskProbability: 0,
  }).toString();
}
