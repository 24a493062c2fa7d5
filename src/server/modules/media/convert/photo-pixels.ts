// Decodes and resizes photos. The site runs this in a process of its own: see photo.ts.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import sharp, { type Sharp } from "sharp";
import type { Size } from "../../../../contract/edits.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import type { MadeFile } from "../files.ts";
import { damaged } from "./faults.ts";
import { type PhotoHeader, readPhotoHeader } from "./photo-header.ts";
import { makePlaceholder, POSTER_QUALITY } from "./stills.ts";

/** Each is the long side of a 4:3 photo. Other shapes get the same area, so a long screenshot stays legible. */
const VARIANT_SIDES = [320, 640, 1280, 2560];
const LARGEST_STILL = 2560;
const LARGEST_ANIMATION = 1280;
const POSTER_SIDE = 1280;
const WEBP_LONGEST_SIDE = 16_383;
const PNG_HEADER_BYTES = 33;
/** Phones write JPEGs that decoders grumble about and every viewer shows. */
const READING = { failOn: "truncated", limitInputPixels: MEDIA_LIMITS.photoPixels } as const;

export interface MadePhoto extends Size {
  files: MadeFile[];
  placeholder: string;
}

function sizeFor({ width, height }: Size, side: number): Size {
  const forArea = Math.sqrt((side * side * 0.75) / (width * height));
  const scale = Math.min(1, forArea, WEBP_LONGEST_SIDE / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

const resize = (image: Sharp, size: Size) => image.resize({ ...size, fit: "fill" });

/** sharp can't be told what profile bare pixels have, but it reads one from a PNG. */
function withProfile(png: Buffer, profile: Buffer): Buffer {
  const content = Buffer.concat([Buffer.from("iCCPicc\0\0"), deflateSync(profile)]);
  const chunk = Buffer.alloc(content.length + 8);
  chunk.writeUInt32BE(content.length - "iCCP".length);
  content.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(content), content.length + 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

async function displayP3Profile(): Promise<Buffer | undefined> {
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: "black" } });
  return (await sharp(await dot.withIccProfile("p3").png().toBuffer()).metadata()).icc;
}

/** Its pixels come out upright, whatever its EXIF says. */
async function decodeHeic(path: string, { primaryIndex }: PhotoHeader): Promise<Sharp> {
  const { default: decode } = await import("heic-decode");
  const pictures = await decode.all({ buffer: await readFile(path) });
  const picture = await pictures[primaryIndex]?.decode();
  if (!picture) throw damaged();
  return sharp(picture.data, { raw: { width: picture.width, height: picture.height, channels: 4 } });
}

/** Decodes a still once, upright and at the largest size served, as a PNG that sharp reads as sRGB. */
async function decodeStill(path: string, header: PhotoHeader): Promise<Buffer> {
  const image = header.isHeic ? await decodeHeic(path, header) : sharp(path, READING).autoOrient();
  // Left at 16 bits, a picture with a profile would come out in Display P3.
  if (header.isSixteenBit) image.pipelineColourspace("srgb");
  const png = await resize(image, sizeFor(header, LARGEST_STILL)).png({ compressionLevel: 0 }).toBuffer();
  const lostProfile = header.isHeic ? header.profile : undefined;
  const profile = header.isBareP3 ? await displayP3Profile() : lostProfile;
  return profile ? withProfile(png, profile) : png;
}

/** Writes a photo's variants and a JPEG still. sharp converts to sRGB and leaves out all metadata. */
export async function convertPhoto(path: string, folder: string): Promise<MadePhoto> {
  const header = await readPhotoHeader(path);
  if (!header) throw damaged();
  const source = header.isAnimated ? path : await decodeStill(path, header);
  const largest = header.isAnimated ? LARGEST_ANIMATION : LARGEST_STILL;

  const files: MadeFile[] = [];
  for (const side of VARIANT_SIDES.filter((candidate) => candidate <= largest)) {
    const size = sizeFor(header, side);
    const name = `${size.width}x${size.height}.webp`;
    if (files.at(-1)?.name === name) break;
    const image = resize(sharp(source, { ...READING, animated: header.isAnimated }), size);
    await writeFile(join(folder, name), await image.webp({ quality: 82, effort: 2 }).toBuffer());
    files.push({ name, role: "variant", ...size });
  }

  const poster = await resize(sharp(source, READING), sizeFor(header, POSTER_SIDE))
    .flatten({ background: "white" })
    .jpeg({ quality: POSTER_QUALITY })
    .toBuffer();
  await writeFile(join(folder, "poster.jpg"), poster);
  files.push({ name: "poster.jpg", role: "poster" });
  return { ...sizeFor(header, largest), files, placeholder: await makePlaceholder(poster) };
}
