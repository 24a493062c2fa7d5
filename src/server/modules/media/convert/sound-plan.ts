// Turns a composition into the ffmpeg plan of its sound. Nothing here touches a file.
import { type Composition, countsAt, isStill, type Plan, type Still } from "./composition.ts";
import { clipInput } from "./filters.ts";
import type { Clip } from "./plan.ts";

export const SAMPLE_RATE = 48_000;
/** From time zero, with silence wherever the track starts late or has a gap. */
const FROM_ZERO = `aresample=${SAMPLE_RATE}:async=1:first_pts=0`;
const STEREO = "aformat=sample_fmts=fltp:channel_layouts=stereo";
/** A cut in the middle of a wave clicks. This many samples of fade can't be heard. */
const FADE_SAMPLES = 240;

const isHeard = (piece: Clip | Still, volume: number): piece is Clip =>
  !isStill(piece) && piece.soundIndex !== null && volume > 0;

export const isAudible = ({ pieces, volume, backing }: Composition) =>
  pieces.some((piece) => isHeard(piece, volume)) || backing.some((clip) => isHeard(clip, clip.volume));

/** Adds a clip to the plan, and returns the start of a chain that gives its sound as stereo. */
function open({ inputs, graph }: Plan, clip: Clip): string {
  const input = inputs.push(clipInput(clip)) - 1;
  if (!clip.channelIndexes) return `[${input}:${clip.soundIndex}]${FROM_ZERO},${STEREO}`;
  const sides = clip.channelIndexes.map((index, at) => {
    const label = `[side${input}_${at}]`;
    graph.push(`[${input}:${index}]pan=stereo|c${at % 2}=c0,${FROM_ZERO}${label}`);
    return label;
  });
  return `${sides.join("")}amix=inputs=${sides.length},${STEREO}`;
}

export function soundPlan(composition: Composition): Plan {
  const { pieces, volume, backing } = composition;
  const plan: Plan = { inputs: [], graph: [] };
  const add = (...filters: string[]) => {
    const label = `[a${plan.graph.length}]`;
    plan.graph.push(filters.join(",") + label);
    return label;
  };

  const counts = countsAt(composition, SAMPLE_RATE);
  const parts = pieces.map((piece, at) => {
    const samples = counts[at] ?? 1;
    return add(
      isHeard(piece, volume) ? open(plan, piece) : `anullsrc=r=${SAMPLE_RATE},${STEREO}`,
      `apad,atrim=end_sample=${samples},asetpts=N/SR/TB`,
      ...(at > 0 ? [`afade=in:ns=${FADE_SAMPLES}`] : []),
      ...(at < pieces.length - 1
        ? [`afade=out:ss=${Math.max(samples - FADE_SAMPLES, 0)}:ns=${FADE_SAMPLES}`]
        : []),
    );
  });
  const layers = [
    add(`${parts.join("")}concat=n=${parts.length}:v=0:a=1`, `volume=${volume}`),
    ...backing
      .filter((clip) => isHeard(clip, clip.volume))
      .map((clip) => add(open(plan, clip), `volume=${clip.volume}`, "apad")),
  ];
  const mix = layers.length > 1 ? `amix=inputs=${layers.length}:duration=first:normalize=0` : "anull";
  plan.graph.push(`${layers.join("")}${mix}[out]`);
  return plan;
}
