import { readFileSync } from "node:fs";
import { oklch, wcagContrast } from "culori";
import fc from "fast-check";
import { expect, test } from "vitest";
import { brandStyle, GROUNDS, STOCK_SHADES } from "../../contract/look.ts";
import { deriveShades } from "./shades.ts";

const { light, dark, stage } = GROUNDS;
const [TEXT, SHAPE] = [4.5, 3];

function unreadablePairs(shades) {
  const { left, right, leftLightTint, rightLightTint, leftDarkTint, rightDarkTint } = shades;
  const lights = [light.back, light.surface, leftLightTint, rightLightTint];
  const darks = [dark.back, dark.surface, stage.back, stage.surface, leftDarkTint, rightDarkTint];
  const rules = [
    [TEXT, [shades.mainOnLight, shades.leftOnLight, shades.rightOnLight, light.muted], lights],
    [TEXT, [shades.mainOnDark, shades.leftOnDark, right, dark.muted], darks],
    [TEXT, [left], [stage.fore]],
    [SHAPE, [left], [right, dark.back, stage.back]],
    [SHAPE, [shades.rightHatch], [light.back, light.surface]],
  ];
  return rules.flatMap(([least, inks, grounds]) =>
    inks.flatMap((ink) =>
      grounds
        .filter((ground) => ink && wcagContrast(ink, ground) < least)
        .map((ground) => `${ink} on ${ground}`),
    ),
  );
}

const level = fc.oneof(fc.constantFrom(0, 255), fc.nat(255));
const colour = fc.tuple(level, level, level).map((rgb) => `#${Buffer.from(rgb).toString("hex")}`);

test("whatever is chosen, or left as it was, every shade can be read on every ground", () => {
  const choice = fc.option(colour, { freq: 4 });
  fc.assert(
    fc.property(fc.record({ main: choice, left: choice, right: choice }), (colours) => {
      expect(unreadablePairs(deriveShades(colours))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test("a colour that can be read is kept, and another keeps its hue", () => {
  const shades = deriveShades({ main: "#002776", left: "#009c3b", right: "#ffdf00" });
  expect(shades).toMatchObject({ mainOnLight: "#002776", right: "#ffdf00" });
  expect(shades.left).not.toBe("#009c3b");
  expect(oklch(shades.left).h).toBeCloseTo(oklch("#009c3b").h, -1);
});

test("the style sheet has the same stock shades and grounds", () => {
  const sheet = readFileSync(new URL("../../web/ui/theme.css", import.meta.url), "utf8");
  for (const shade of brandStyle(STOCK_SHADES).split(";")) expect(sheet).toContain(shade.replace(":", ", "));
  for (const ground of [light, dark, stage])
    for (const [token, value] of Object.entries(ground))
      expect(sheet).toContain(`--color-${token}: ${value.replace("#ffffff", "#fff")};`);
});
