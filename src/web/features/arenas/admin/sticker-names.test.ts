import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { STICKER_NAMES } from "./sticker-names.ts";

test("every sticker has a name", () => {
  expect(
    Object.keys(STICKER_NAMES)
      .map((name) => `${name}.svg`)
      .sort(),
  ).toEqual(readdirSync("assets/stickers").sort());
});
