import fc from "fast-check";
import { expect, test } from "vitest";
import { planRenditions, qualityLabel } from "./plan.ts";

const plan = (width, height, isFit = false) => planRenditions({ width, height, isFit, frameRate: 30 }, true);

test.each([
  [1080, 1920, false, "360p 720p 1080p"],
  [1080, 1920, true, "1080p 360p 720p"],
  [3840, 2160, false, "360p 720p 1080p 4K"],
  [2560, 1440, true, "360p 720p 1080p"],
  [640, 480, false, "360p 480p"],
  [176, 144, false, "144p"],
])("%i×%i (fit to copy: %s) is made as %s", (width, height, isFit, labels) => {
  expect(plan(width, height, isFit).map(qualityLabel).join(" ")).toBe(labels);
});

test("renditions are even, distinct, the same shape and never larger than the clip", () => {
  const side = fc.integer({ min: 200, max: 4320 });
  const holds = fc.property(side, side, fc.boolean(), (width, height, isFit) => {
    const renditions = plan(width, height, isFit);
    expect(new Set(renditions.map((made) => made.width)).size).toBe(renditions.length);
    for (const made of renditions) {
      expect([made.width % 2, made.height % 2, made.width <= width, made.height <= height]).toEqual([
        0,
        0,
        true,
        true,
      ]);
      expect(Math.abs(made.width / made.height / (width / height) - 1)).toBeLessThan(0.025);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
