// What the editor's preview and the server's render must agree on.

/** All are explained in docs/media.md. */
export const EDIT_LIMITS = {
  clips: 30,
  shortestClipSeconds: 0.1,
  texts: 20,
  textCharacters: 150,
  /** Shares of the picture's short side. */
  smallestText: 0.03,
  largestText: 0.2,
  waitingRenders: 10,
  /** A camera starts before its sound does. Cutting that run-up leaves a take unedited. */
  runUpSeconds: 1,
  /** A clip is made to a track that is this loud, for this share of whichever of the two is shorter. */
  leastBeatVolume: 0.5,
  leastBeatShare: 0.5,
} as const;

export const DUET_LAYOUTS = ["beside", "stacked"] as const;
export type DuetLayout = (typeof DUET_LAYOUTS)[number];

export const TEXT_LOOKS = ["outline", "box"] as const;

/** `x` and `y` place its middle, as shares of the picture's width and height. */
export interface ClipText {
  text: string;
  x: number;
  y: number;
  size: number;
  colour: string;
  look: (typeof TEXT_LOOKS)[number];
}

export const PLAIN_TEXT: Omit<ClipText, "text"> = {
  x: 0.5,
  y: 0.5,
  size: 0.07,
  colour: "#ffffff",
  look: "outline",
};

export interface Size {
  width: number;
  height: number;
}

const shortSide = ({ width, height }: Size) => Math.min(width, height);

/** A duet's two halves. The clip that is answered is on the left, or on top. Each fills its half, and is cropped. */
const DUET_FRAMES: Record<DuetLayout, Size> = {
  beside: { width: 1080, height: 960 },
  stacked: { width: 720, height: 1280 },
};

/** The first clip's shape, as sharp as the sharpest. A clip of another shape is shown whole, between black bars. */
export function frameOf([first, ...others]: [Size, ...Size[]], duet?: DuetLayout): Size {
  if (duet) return DUET_FRAMES[duet];
  const scale = Math.max(shortSide(first), ...others.map(shortSide)) / shortSide(first);
  return { width: Math.round(first.width * scale), height: Math.round(first.height * scale) };
}
