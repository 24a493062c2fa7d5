// Turns any brand colour into shades that can be read. Each keeps the hue, and moves only as far as it must.
import {
  useMode as addMode,
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  type Oklch,
  wcagLuminance,
} from "culori/fn";
import type { Colours } from "../../contract/api/site-look.ts";
import { type Shades, STOCK_SHADES } from "../../contract/look.ts";

addMode(modeRgb);
addMode(modeLrgb);
const toOklch = addMode(modeOklch);

type Range = readonly [least: number, most: number];

/** WCAG luminances, worked out from the hardest ground that each shade meets. */
const LUMINANCE = {
  /** 4.5:1 on a light tint. */
  onLight: [0, 0.13],
  /** 4.5:1 on the dark theme's surface, or a dark tint. */
  onDark: [0.36, 1],
  /** It bears white text, and is 3:1 on the dark page. */
  left: [0.131, 0.145],
  /** It bears black text, is 3:1 beside the left, and still shows on white. */
  right: [0.536, 0.8],
  /** 3:1 on a light surface. */
  hatch: [0.18, 0.22],
} satisfies Record<string, Range>;

const HALVINGS = 24;

const hexOf = (colour: Oklch) => formatHex(clampChroma(colour, "oklch"));

/** Searches on the rounded colour, since that is what must pass. */
function within(colour: Oklch, [least, most]: Range): string {
  const fits = (hex: string) => wcagLuminance(hex) >= least && wcagLuminance(hex) <= most;
  if (fits(formatHex(colour))) return formatHex(colour);
  const isTooDark = wcagLuminance(colour) < (least + most) / 2;
  let [near, far] = [colour.l, isTooDark ? 1 : 0];
  for (let step = 0; step < HALVINGS; step++) {
    const l = (near + far) / 2;
    const luminance = wcagLuminance(hexOf({ ...colour, l }));
    if (isTooDark ? luminance < least : luminance > most) near = l;
    else far = l;
  }
  return hexOf({ ...colour, l: far });
}

const lightTint = (colour: Oklch) => hexOf({ ...colour, l: 0.96, c: Math.min(colour.c, 0.035) });
const darkTint = (colour: Oklch) => hexOf({ ...colour, l: 0.28, c: Math.min(colour.c, 0.06) });

export function deriveShades(colours: Partial<Colours>): Shades {
  const [main, left, right] = [colours.main, colours.left, colours.right].map((hex) =>
    toOklch(hex ?? undefined),
  );
  return {
    ...STOCK_SHADES,
    ...(main && {
      mainOnLight: within(main, LUMINANCE.onLight),
      mainOnDark: within(main, LUMINANCE.onDark),
    }),
    ...(left && {
      left: within(left, LUMINANCE.left),
      leftOnLight: within(left, LUMINANCE.onLight),
      leftOnDark: within(left, LUMINANCE.onDark),
      leftLightTint: lightTint(left),
      leftDarkTint: darkTint(left),
    }),
    ...(right && {
      right: within(right, LUMINANCE.right),
      rightOnLight: within(right, LUMINANCE.onLight),
      rightHatch: within(right, LUMINANCE.hatch),
      rightLightTint: lightTint(right),
      rightDarkTint: darkTint(right),
    }),
  };
}
