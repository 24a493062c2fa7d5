import type { Media } from "../../../contract/api/media.ts";

/** What the place that a clip is for asks of it. */
export interface ClipOptions {
  /** A track to begin with, or a host's beat, which can't be changed. */
  sound?: { trackId: number; isFixed?: boolean };
  /** A host demands one unedited take, recorded here. */
  isOneTake?: boolean;
  /** The clip that plays in step with this one. */
  duet?: { postId: number; media: Media };
  maxSeconds?: number;
}
