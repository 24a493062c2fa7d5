import jsQR from "jsqr";
import sharp from "sharp";

export async function scanCode(picture) {
  const { data, info } = await sharp(picture)
    .resize(540)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
