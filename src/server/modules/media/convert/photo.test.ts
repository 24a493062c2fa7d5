import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { generate } from "../../../testing/index.ts";
import { emptyFolder, expectColours, saved } from "../testing/inspect.ts";
import { makePhoto } from "./photo.ts";
import { convertPhoto } from "./photo-pixels.ts";

const ORANGE = [220, 90, 40];
const [r, g, b] = ORANGE;
const swatch = (width = 60, height = 40, alpha = 1) =>
  sharp({ create: { width, height, channels: 4, background: { r, g, b, alpha } } });

async function convert(bytes, make = convertPhoto) {
  const folder = emptyFolder();
  const { files } = await make(saved(bytes), folder);
  const [poster, best] = files.map(({ name }) => readFileSync(join(folder, name))).reverse();
  return { files, poster, best, meta: await sharp(best).metadata() };
}

const pixelsOf = async (bytes) => [
  ...(await sharp(bytes, { ignoreIcc: true }).raw().toBuffer()).subarray(0, 4),
];

test.each([
  ["a CMYK JPEG", swatch().withIccProfile("cmyk").toColourspace("cmyk").jpeg(), 16],
  ["a Display P3 JPEG", swatch().withIccProfile("p3").jpeg()],
  ["a 16-bit PNG", swatch().toColourspace("rgb16").png()],
  ["a 16-bit Display P3 PNG", swatch().toColourspace("rgb16").withIccProfile("p3").png()],
  ["a Display P3 AVIF", swatch().withIccProfile("p3").avif({ lossless: true, effort: 0 })],
])("%s comes out in sRGB", async (_trait, image, tolerance = 5) => {
  const { best, meta } = await convert(await image.toBuffer());
  expect(meta).toMatchObject({ format: "webp", space: "srgb", hasProfile: false });
  expectColours(await pixelsOf(best), [ORANGE], tolerance);
});

test("a photo is turned upright, sized without enlarging, and loses its EXIF", async () => {
  const photo = swatch(800, 600)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: "Phone9" } });
  const { files, meta, poster } = await convert(await photo.jpeg().toBuffer());
  expect(files.map(({ name }) => name)).toEqual([
    "240x320.webp",
    "480x640.webp",
    "600x800.webp",
    "poster.jpg",
  ]);
  expect([meta.exif, poster.includes("Phone9")]).toEqual([undefined, false]);
});

test("clear stays clear, and is white in the still", async () => {
  const { best, poster } = await convert(await swatch(60, 40, 0).png().toBuffer());
  expect((await pixelsOf(best))[3]).toBe(0);
  expectColours(await pixelsOf(poster), [255, 255, 255], 2);
});

test.each([
  ["a.gif", convertPhoto],
  ["a.webp", convertPhoto],
  ["a.apng", (path, folder) => makePhoto(path, { folder })],
])("%s still moves", async (name, make) => {
  const { meta } = await convert(
    readFileSync(await generate(name, "-f lavfi -i testsrc=41x31:r=5:d=1")),
    make,
  );
  expect(meta).toMatchObject({ pages: 5, width: 41, height: 31 });
});
