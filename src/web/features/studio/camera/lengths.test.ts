import { expect, test } from "vitest";
import { lengthsFor } from "./lengths.ts";

test.each([
  ["a post", {}, 0, undefined, [15, 60, 180], 60],
  ["an arena", { maxSeconds: 90 }, 0, undefined, [15, 60, 90], 90],
  ["a duet", { duetSeconds: 22.4 }, 0, undefined, [15, 22.4, 60, 180], 22.4],
  [
    "a duet that is longer than the arena allows",
    { maxSeconds: 60, duetSeconds: 99 },
    0,
    undefined,
    [15, 60],
    60,
  ],
  ["a length that has been filled", {}, 15, 15, [15, 60, 180], 15],
  ["a length that has been outrun", {}, 20, 15, [60, 180], 60],
])("the lengths for %s", (_name, place, used, chosen, offered, length) => {
  expect(lengthsFor(place, used, chosen)).toEqual({ offered, length });
});
