// Turns a composition into the ffmpeg plan of its picture. Nothing here touches a file, and no user's text gets here.
import type { Size } from "../../../../contract/edits.ts";
import {
  countsAt,
  isStill,
  lengthOf,
  type Overlay,
  type Plan,
  type Still,
  type VideoComposition,
} from "./composition.ts";
import { AS_STANDARD, clipInput, lateTurn, type Output, pictureFilters, type VideoClip } from "./filters.ts";
import type { Clip } from "./plan.ts";
import { inputFrom } from "./programs.ts";

/** A clip this close to the frame's shape is stretched to it, since bars of a few pixels look like a fault. */
const NEARLY_THE_SHAPE = 1.02;

/** A skipped frame takes a thread's turn too, so it needs more threads to keep the cores busy. */
const SKIPPING = ["-skip_frame:v", "noref", "-threads:v", "8"];

const even = (length: number) => Math.max(2, Math.round(length / 2) * 2);
const imageInput = (path: string) => inputFrom(path, "image2,png_pipe");
const imageFilters = ({ width, height }: Size, format: string) =>
  `scale=${width}:${height}:flags=area:out_color_matrix=bt709:out_range=tv,format=${format},${AS_STANDARD},setsar=1`;

/** The size to scale a picture to, and what then gives it the pane's shape. */
function fitting(picture: Size, pane: Size, fills: boolean): { size: Size; filters: string[] } {
  const scales = [pane.width / picture.width, pane.height / picture.height];
  const [least, most] = [Math.min(...scales), Math.max(...scales)];
  if (most / least < NEARLY_THE_SHAPE) return { size: pane, filters: [] };
  const scale = fills ? most : least;
  const size = { width: even(picture.width * scale), height: even(picture.height * scale) };
  const { width, height } = pane;
  return { size, filters: [fills ? `crop=${width}:${height}` : `pad=${width}:${height}:-1:-1`] };
}

class PicturePlan implements Plan {
  readonly inputs: string[][] = [];
  readonly graph: string[] = [];
  readonly #output: Output;
  readonly #hasZscale: boolean;

  constructor(output: Output, hasZscale: boolean) {
    this.#output = output;
    this.#hasZscale = hasZscale;
  }

  /** Returns the label of what the filters make. */
  filter(labels: string[], filters: string[]): string {
    const label = `[v${this.graph.length}]`;
    this.graph.push(`${labels.join("")}${filters.join(",")}${label}`);
    return label;
  }

  #open(input: string[], stream: number): string {
    return `[${this.inputs.push(input) - 1}:${stream}]`;
  }

  clip(clip: VideoClip, pane: Size, fills: boolean, frames: number): string {
    const { size, filters } = fitting(clip.picture, pane, fills);
    // The decoder's smoothing of block edges is slow, and can't be seen at a third of the size.
    const shortcut = size.width * 3 <= clip.picture.width ? ["-skip_loop_filter:v", "all"] : [];
    const skipping = this.#output.isDraft && clip.picture.skipsEvenly ? SKIPPING : [];
    const turning = lateTurn(clip.picture, this.#output) ? ["-noautorotate"] : [];
    const input = this.#open([...shortcut, ...skipping, ...turning, ...clipInput(clip)], clip.picture.index);
    const steady = pictureFilters(
      clip,
      { ...this.#output, width: size.width, height: size.height },
      this.#hasZscale,
    );
    return this.filter([input], [steady, ...filters, `trim=end_frame=${frames}`]);
  }

  still({ image }: Still, pane: Size, frames: number): string {
    const repeated = [`loop=${frames - 1}:1`, ...this.clock()];
    return this.filter([this.#open(imageInput(image), 0)], [imageFilters(pane, "yuv420p"), ...repeated]);
  }

  overlay(under: string, { image, box, start, end }: Overlay, scale: number): string {
    const size = { width: even(box.width * scale), height: even(box.height * scale) };
    const scaled = this.filter([this.#open(imageInput(image), 0)], [imageFilters(size, "yuva420p")]);
    const place = `${Math.round(box.left * scale)}:${Math.round(box.top * scale)}`;
    return this.filter([under, scaled], [`overlay=${place}:enable='gte(t,${start})*lt(t,${end})'`]);
  }

  /** Times frames by their number. */
  clock(): string[] {
    return ["settb=AVTB", `setpts=N/${this.#output.frameRate}/TB`];
  }
}

function asVideo(clip: Clip): VideoClip {
  if (!clip.picture) throw new Error("A clip with no picture is among a video's pieces.");
  return { ...clip, picture: clip.picture };
}

/** The halves of a duet's frame: the partner's, then the pieces'. */
function panesOf({ partner }: VideoComposition, { width, height }: Size): [Size, Size] {
  const [across, down] = [even(width / 2), even(height / 2)];
  if (partner?.layout === "beside")
    return [
      { width: across, height },
      { width: width - across, height },
    ];
  if (partner)
    return [
      { width, height: down },
      { width, height: height - down },
    ];
  return [
    { width: 0, height: 0 },
    { width, height },
  ];
}

export function picturePlan(composition: VideoComposition, output: Output, hasZscale: boolean): Plan {
  const { pieces, partner, overlays, frame } = composition;
  const plan = new PicturePlan(output, hasZscale);
  const counts = countsAt(composition, output.frameRate);
  const [partnerPane, pane] = panesOf(composition, output);

  const parts = pieces.map((piece, at) => {
    const frames = counts[at] ?? 1;
    return isStill(piece)
      ? plan.still(piece, pane, frames)
      : plan.clip(asVideo(piece), pane, Boolean(partner), frames);
  });
  let picture = plan.filter(parts, [`concat=n=${parts.length}`, ...plan.clock()]);
  if (partner) {
    // Its last frame is held for as long as the pieces go on.
    const held = { ...partner, seconds: Math.max(partner.seconds, lengthOf(composition)) };
    const frames = counts.reduce((sum, count) => sum + count);
    const theirs = plan.filter([plan.clip(held, partnerPane, true, frames)], plan.clock());
    picture = plan.filter([theirs, picture], [partner.layout === "beside" ? "hstack" : "vstack"]);
  }
  for (const overlay of overlays) picture = plan.overlay(picture, overlay, output.width / frame.width);
  return { inputs: plan.inputs, graph: [...plan.graph, `${picture}null[out]`] };
}
