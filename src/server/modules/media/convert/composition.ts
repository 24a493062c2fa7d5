// What is to be seen and heard, as files and times. An upload is the simplest case: one whole clip.
import type { DuetLayout, Size } from "../../../../contract/edits.ts";
import type { Box } from "../../../../contract/lettering.ts";
import type { VideoClip } from "./filters.ts";
import type { Clip } from "./plan.ts";

/** A PNG of ours, shown in silence. */
export interface Still {
  image: string;
  lengthSeconds: number;
}

/** A PNG of ours, laid over the picture. Its box is in the frame's pixels. */
export interface Overlay {
  image: string;
  box: Box;
  start: number;
  end: number;
}

export interface Composition {
  /** Played one after another. */
  pieces: (Clip | Still)[];
  /** Of the pieces' own sound. */
  volume: number;
  /** Heard under the pieces, from time zero. */
  backing: (Clip & { volume: number })[];
  /** Seen next to the pieces, from time zero. */
  partner?: VideoClip & { layout: DuetLayout };
  overlays: Overlay[];
}

export interface VideoComposition extends Composition {
  frame: Size & { frameRate: number };
}

/** Inputs, and a filter graph over them. */
export interface Plan {
  inputs: string[][];
  graph: string[];
}

export const isStill = (piece: Clip | Still): piece is Still => "image" in piece;

export const justClip = (clip: Clip): Composition => ({
  pieces: [clip],
  volume: 1,
  backing: [],
  overlays: [],
});

export const justVideo = (clip: VideoClip): VideoComposition => ({ ...justClip(clip), frame: clip.picture });

export const lengthOf = ({ pieces }: Pick<Composition, "pieces">) =>
  Number(pieces.reduce((sum, piece) => sum + piece.lengthSeconds, 0).toFixed(3));

/** How many frames or samples each piece gets. Rounding the running total keeps sound and picture from drifting apart. */
export function countsAt({ pieces }: Composition, rate: number): number[] {
  let [seconds, counted] = [0, 0];
  return pieces.map(({ lengthSeconds }) => {
    seconds += lengthSeconds;
    const count = Math.max(Math.round(seconds * rate) - counted, 1);
    counted += count;
    return count;
  });
}

const from = <Piece extends Clip | Still>(piece: Piece, seconds: number): Piece =>
  isStill(piece) ? piece : { ...piece, startSeconds: piece.startSeconds + seconds };

/** The composition of the one frame that shows at this time. */
export function momentOf(whole: VideoComposition, seconds: number): VideoComposition {
  const { pieces, partner, overlays, frame } = whole;
  const frameSeconds = 1 / frame.frameRate;
  const time = Math.max(Math.min(seconds, lengthOf(whole) - frameSeconds), 0);
  const startOf = (at: number) => lengthOf({ pieces: pieces.slice(0, at) });
  const at = pieces.findLastIndex((_piece, index) => startOf(index) <= time);
  return {
    ...whole,
    pieces: pieces
      .slice(at, at + 1)
      .map((piece) => ({ ...from(piece, time - startOf(at)), lengthSeconds: frameSeconds })),
    partner: partner && from(partner, Math.max(Math.min(time, partner.lengthSeconds - frameSeconds), 0)),
    overlays: overlays
      .filter(({ start, end }) => start <= time && time < end)
      .map((overlay) => ({ ...overlay, start: 0, end: 1 })),
  };
}

/** ffmpeg's arguments for a plan whose graph ends in `[out]`, after `filters`. */
export const planArguments = ({ inputs, graph }: Plan, filters: string[], moreInputs: string[] = []) => [
  ...[...inputs.flat(), ...moreInputs],
  ...["-filter_complex", [...graph, `[out]${filters.join(",")}[made]`].join(";"), "-map", "[made]"],
];
