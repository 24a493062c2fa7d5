type Color = [red: number, green: number, blue: number];

const COLORS = 5;
/** Colors nearer than this, in RGB, read as one. */
const LEAST_DISTANCE = 56;

const distance = (a: Color, b: Color) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const toHex = (color: Color) =>
  `#${color.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

/** The main colors of RGBA pixels, commonest first. */
export function paletteOf(pixels: Uint8ClampedArray): string[] {
  const bins = new Map<number, { count: number; sum: Color }>();
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    if (alpha < 128) continue;
    const key = ((red >> 5) << 6) | ((green >> 5) << 3) | (blue >> 5);
    const { count, sum } = bins.get(key) ?? { count: 0, sum: [0, 0, 0] };
    bins.set(key, { count: count + 1, sum: [sum[0] + red, sum[1] + green, sum[2] + blue] });
  }

  const chosen: Color[] = [];
  for (const { count, sum } of [...bins.values()].sort((a, b) => b.count - a.count)) {
    const mean: Color = [sum[0] / count, sum[1] / count, sum[2] / count];
    if (chosen.every((other) => distance(mean, other) >= LEAST_DISTANCE)) chosen.push(mean);
  }
  return chosen.slice(0, COLORS).map(toHex);
}
