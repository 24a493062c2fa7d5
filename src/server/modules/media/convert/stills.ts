// What video posters and photos share.

const PLACEHOLDER_SIDE = 16;
export const POSTER_QUALITY = 82;

/** sharp is slow to load, so it waits until it is needed. */
export async function loadSharp() {
  return (await import("sharp")).default;
}

/** A picture of about 200 characters, small enough to travel with every list. */
export async function makePlaceholder(image: Buffer): Promise<string> {
  const sharp = await loadSharp();
  const tiny = await sharp(image)
    .resize(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, { fit: "inside" })
    .webp({ quality: 40 })
    .toBuffer();
  return `data:image/webp;base64,${tiny.toString("base64")}`;
}
