import { createCanvas } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { write } from "./lettering.ts";

/** A line's closing marks are on the left if changing them changes that edge. */
function sideOfMarks(text, direction) {
  const draw = (marks) => {
    const context = createCanvas(600, 80).getContext("2d");
    const line = text.replace("#", marks);
    write(context, line, 0, 40, { pixels: 50, colour: "white", align: "left", direction });
    return Buffer.from(context.getImageData(0, 0, 24, 80).data);
  };
  return draw("!!!").equals(draw("???")) ? "right" : "left";
}

test.each([
  ["final#", undefined, "right"],
  ["גמר BEATBOX#", undefined, "left"],
  ["2027 גמר#", undefined, "left"],
  ["BEATBOX גמר#", "rtl", "left"],
  ["גמר is the champion#", "ltr", "right"],
])("%s, told %s, ends on the %s", (text, direction, side) => {
  expect(sideOfMarks(text, direction)).toBe(side);
});
